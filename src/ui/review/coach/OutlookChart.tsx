import { t } from '@lingui/core/macro';
import { useState, type PointerEvent, type ReactNode } from 'react';
import type { ReviewedRound } from '../../../coach/lessons/mistakes';
import { must, ROUNDS, type GameState } from '../../../engine';
import { lossIn } from '../../../store/practice/reviews';
import { roundName, signed } from '../../../words';
import { causesWords, gradeWords } from '../../../words/practice/review';
import pictures from '../pictures.module.css';
import { roundAt } from '../rounds';
import { Slider } from '../Slider';
import { useVoice } from '../voice';
import styles from './coaching.module.css';

const MARKED_ROUNDS = [0, 5, 10, 15, 20];
const LEAST_BAR_SCALE = 10;

interface Props {
  /** Every round has been graded. */
  complete: boolean;
  rounds: readonly ReviewedRound[];
  positions: readonly GameState[];
  replay(at: number, label: string): ReactNode;
}

/** The final lead to expect after each round. Under it, what moved it: your mistakes, and apart from them his cards. */
export function OutlookChart({ complete, rounds, positions, replay }: Props) {
  const voice = useVoice();
  const [chosen, setChosen] = useState<number>();
  const [first, last] = [must(rounds[0], 'round'), must(rounds.at(-1), 'round')];
  const mistakes = rounds.filter(({ verdict }) => verdict === 'mistake');
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost)[0];
  const picked = rounds.find(({ round }) => round === chosen) ?? worst ?? last;
  const pick = (round: number) => setChosen(Math.max(first.round, Math.min(last.round, round)));
  const point = (event: PointerEvent) =>
    (event.type === 'pointerdown' || event.buttons > 0) && pick(roundAt(event));

  const least = Math.min(0, ...rounds.map(({ outlook }) => outlook.low));
  const most = Math.max(0, ...rounds.map(({ outlook }) => outlook.high));
  const step = [10, 20, 50].find((step) => (most - least) / step < 6) ?? 100;
  const [bottom, top] = [Math.floor(least / step) * step, Math.ceil((most + 1) / step) * step];
  const rules = Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step);
  const x = (round: number) => (round / ROUNDS) * 100;
  const y = (vp: number) => ((top - vp) / (top - bottom)) * 100;
  const line = (edge: 'lead' | 'low' | 'high') =>
    rounds.map(({ round, outlook }) => `${x(round)},${y(outlook[edge])}`);
  const scale = Math.max(LEAST_BAR_SCALE, ...rounds.map(({ luck }) => Math.abs(luck)), worst?.cost ?? 0);
  const bar = (round: number, vp: number, kind: 'mistake' | 'luck') => (
    <i
      key={`${kind} ${round}`}
      data-kind={kind}
      style={{
        left: `${x(round)}%`,
        height: `${(Math.abs(vp) / scale) * 62}%`,
        [vp < 0 ? 'top' : 'bottom']: vp < 0 ? '38%' : '62%',
      }}
    />
  );
  const lead = signed(Math.round(picked.outlook.lead));
  const outlook = t({ message: `Outlook ${lead}.`, comment: 'The final lead over Andrew to expect.' });
  const reading = `${gradeWords(picked)} ${outlook}`;

  return (
    <div className={pictures.chart}>
      <p>
        {complete ? causesWords(rounds, lossIn(rounds), voice) : t`The later rounds are still to be graded.`}
      </p>
      <div
        role="img"
        aria-label={t`The final lead to expect after each round, with the mistakes marked. The slider reads them out.`}
        className={pictures.plot}
        onPointerDown={point}
        onPointerMove={point}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={rules.map((vp) => `M0 ${y(vp)}H100`).join('')} className={pictures.rules} />
          <polygon points={[...line('high'), ...line('low').reverse()].join(' ')} />
          <path d={`M0 ${y(0)}H100M${x(picked.round)} 0V100`} className={pictures.needle} />
          <polyline data-player="you" points={line('lead').join(' ')} />
        </svg>
        {rules.map((vp) => (
          <small key={vp} data-axis="vp" style={{ top: `${y(vp)}%` }}>
            {signed(vp)}
          </small>
        ))}
        {MARKED_ROUNDS.map((round) => (
          <small key={round} data-axis="round" style={{ left: `${x(round)}%` }}>
            {round || roundName(round)}
          </small>
        ))}
        {mistakes.map(({ round, outlook }) => (
          <span
            key={round}
            className={styles.mark}
            style={{ left: `${x(round)}%`, top: `${y(outlook.lead)}%` }}
          >
            ?
          </span>
        ))}
      </div>
      <div aria-hidden className={styles.causes} onPointerDown={point} onPointerMove={point}>
        {mistakes.map(({ round, cost }) => bar(round, -cost, 'mistake'))}
        {rounds.map(({ round, luck }) => bar(round, luck, 'luck'))}
      </div>
      <p className={styles.key}>
        <span data-kind="mistake">{t`Mistakes`}</span> <span data-kind="luck">{t`Andrew’s cards`}</span>{' '}
        <span data-kind="band">{t`The lead if the coach took over, four times in five`}</span>
      </p>
      <div className={pictures.scrub}>
        <Slider
          label={t`Round of the review`}
          value={picked.round}
          max={ROUNDS}
          text={`${roundName(picked.round)}: ${reading}`}
          onChange={pick}
        />
      </div>
      <div className={styles.reading}>
        <p>
          <b>{roundName(picked.round)}.</b> {reading}
        </p>
        {replay(
          positions.findLastIndex(({ round, step }) => round === picked.round && step !== 'over'),
          t`Compare the turns`,
        )}
      </div>
    </div>
  );
}
