import { t } from '@lingui/core/macro';
import { useState, type PointerEvent } from 'react';
import { sum, type Economy, type RoundEconomy } from '../../../coach/story/economy';
import { gainedIn } from '../../../coach/story/tally';
import { ROUNDS, standingCount } from '../../../engine';
import { roundName } from '../../../words/names';
import { voiceOf } from '../../../words/voice';
import { Icon, type IconName } from '../../kit';
import { roundAt } from '../rounds';
import { Slider } from '../Slider';
import { useVoice } from '../voice';
import styles from './story.module.css';

interface Measure {
  name: string;
  icon: IconName;
  /** Its figure at the end of a round, given that round and all before it. */
  after(rounds: RoundEconomy[]): number;
}

const MEASURES: Measure[] = [
  {
    name: t`Incomes taken`,
    icon: 'mission',
    after: (rounds) => sum(rounds, ({ income }) => Boolean(income?.back)),
  },
  {
    name: t`Study gained`,
    icon: 'study',
    after: (rounds) => sum(rounds, (round) => gainedIn(round, 'study')),
  },
  {
    name: t`Employees standing`,
    icon: 'employees',
    after: (rounds) => sum(rounds.slice(-1), ({ end }) => standingCount(end)),
  },
  {
    name: t`Projects built`,
    icon: 'construction',
    after: (rounds) => sum(rounds, ({ builds }) => builds.length),
  },
  { name: t`Donations made`, icon: 'donation', after: (rounds) => sum(rounds, ({ gifts }) => gifts.length) },
];

const MARKED_ROUNDS = [5, 10, 15, 20];
const x = (round: number) => (round / ROUNDS) * 100;

const seriesOf = ({ rounds }: Economy, { after }: Measure): number[] =>
  rounds.map((_, round) => after(rounds.slice(0, round + 1)));

function Plot({ yours, par, shown }: { yours: number[]; par: number[]; shown: number }) {
  const most = Math.max(1, ...yours, ...par);
  const line = (series: number[]) =>
    series.map((value, round) => `${x(round)},${100 - (value / most) * 100}`);
  return (
    <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points={[...line(yours), ...line(par).reverse()].join(' ')} />
      <path d={`M${x(shown)} 0V100`} />
      <polyline data-side="par" points={line(par).join(' ')} />
      <polyline data-side="yours" points={line(yours).join(' ')} />
    </svg>
  );
}

/** The player's economy beside the coach's, with both figures read out at the chosen round. */
export function EconomyChart({ yours, par }: { yours: Economy; par: Economy }) {
  const [shown, setShown] = useState(ROUNDS);
  const names = { yours: useVoice().Name, par: voiceOf('coach').Name };
  const point = (event: PointerEvent) => setShown(Math.max(0, Math.min(ROUNDS, roundAt(event))));
  return (
    <div className={styles.economies}>
      <p className={styles.legend}>
        <b>{roundName(shown)}</b>
        <span data-side="yours">{names.yours}</span>
        <span data-side="par">{names.par}</span>
      </p>
      {MEASURES.map((measure) => {
        const series = { yours: seriesOf(yours, measure), par: seriesOf(par, measure) };
        return (
          <div key={measure.name} role="group" aria-label={measure.name}>
            <p className={styles.reading}>
              <span>
                <Icon name={measure.icon} /> {measure.name}
              </span>
              {(['yours', 'par'] as const).map((side) => (
                <b key={side} data-side={side}>
                  <span className="visually-hidden">{names[side]} </span>
                  {series[side][shown]}
                </b>
              ))}
            </p>
            <div
              className={styles.plot}
              onPointerDown={point}
              onPointerMove={(event) => event.buttons > 0 && point(event)}
            >
              <Plot {...series} shown={shown} />
            </div>
          </div>
        );
      })}
      <div aria-hidden className={styles.axis}>
        {MARKED_ROUNDS.map((round) => (
          <small key={round} style={{ left: `${x(round)}%` }}>
            {round}
          </small>
        ))}
      </div>
      <Slider label={t`Round`} value={shown} max={ROUNDS} text={roundName(shown)} onChange={setShown} />
    </div>
  );
}
