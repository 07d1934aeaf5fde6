import { select, t } from '@lingui/core/macro';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { ROUNDS } from '../../engine';
import { roundName } from '../../words';
import type { Voice } from '../../words/voice';
import { Disk } from '../kit';
import styles from './pictures.module.css';
import { leadWords, roundAt, type RoundScore } from './rounds';
import { Slider } from './Slider';
import { sideName, useVoice } from './voice';

const PLAYERS = ['andrew', 'you'] as const;
const MARKED_ROUNDS = [0, 5, 10, 15, 20];

function readingWords(scores: RoundScore, { who, name }: Voice): string {
  const [round, total, andrewTotal] = [roundName(scores.round), scores.you, scores.andrew];
  return select(who, {
    you: `${round}: you ${total}, Andrew ${andrewTotal}`,
    other: `${round}: ${name} ${total}, Andrew ${andrewTotal}`,
  });
}

/** Both scores over the rounds. The lines stretch to fit, so labels and disks are laid over them as text. */
export function Chart({ rounds, action }: { rounds: RoundScore[]; action(round: RoundScore): ReactNode }) {
  const voice = useVoice();
  const last = rounds.length - 1;
  const [shown, setShown] = useState(last);
  const picked = rounds[shown] as RoundScore;
  const most = Math.max(...rounds.flatMap(({ you, andrew }) => [you, andrew]));
  const step = [5, 10, 25, 50].find((step) => most / step < 6) ?? 100;
  const rules = Array.from({ length: Math.floor(most / step) + 2 }, (_, index) => index * step);
  const x = (round: number) => (round / ROUNDS) * 100;
  const y = (vp: number) => 100 - (vp / (rules.at(-1) ?? step)) * 100;
  const line = (player: 'you' | 'andrew') => rounds.map((each) => `${x(each.round)},${y(each[player])}`);
  const pick = (round: number) => setShown(Math.max(0, Math.min(last, round)));

  const point = (event: PointerEvent) => pick(roundAt(event));

  return (
    <div className={styles.chart}>
      <p>{leadWords(rounds, voice)}</p>
      <div
        role="img"
        aria-label={t`Both scores after each round. The slider reads them out.`}
        className={styles.plot}
        onPointerDown={point}
        onPointerMove={(event) => event.buttons > 0 && point(event)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={rules.map((vp) => `M0 ${y(vp)}H100`).join('')} className={styles.rules} />
          <polygon points={[...line('you'), ...line('andrew').reverse()].join(' ')} />
          <path d={`M${x(shown)} 0V100`} className={styles.needle} />
          {PLAYERS.map((player) => (
            <polyline key={player} data-player={player} points={line(player).join(' ')} />
          ))}
        </svg>
        {rules.map((vp) => (
          <small key={vp} data-axis="vp" style={{ top: `${y(vp)}%` }}>
            {vp}
          </small>
        ))}
        {MARKED_ROUNDS.map((round) => (
          <small key={round} data-axis="round" style={{ left: `${x(round)}%` }}>
            {round || roundName(round)}
          </small>
        ))}
        {PLAYERS.map((player) => (
          <span key={player} style={{ left: `${x(shown)}%`, top: `${y(picked[player])}%` }}>
            <Disk holder={player} icon="vp" />
          </span>
        ))}
      </div>
      <div className={styles.scrub}>
        <Slider
          label={t`Round`}
          value={shown}
          max={ROUNDS}
          text={readingWords(picked, voice)}
          onChange={pick}
        />
      </div>
      <div className={styles.reading}>
        <b>{roundName(shown)}</b>
        <span data-player="you">
          {voice.Name} {picked.you}
        </span>
        <span data-player="andrew">
          {sideName('andrew', voice)} {picked.andrew}
        </span>
        {action(picked)}
      </div>
    </div>
  );
}
