import { DIFFICULTIES, type Difficulty } from '../../engine';
import type { Rung } from '../../store/library/ladder';
import { MOVE_UP } from '../../store/library/stats';
import { useSettings } from '../../store/settings';
import { DIFFICULTY_NAMES } from '../../words';
import { Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { Hats } from './Hats';
import styles from './ladder.module.css';
import { Medals } from './Medals';
import { againstParWords, recordWords } from './words';

function climbWords({ tally }: Rung, above?: Difficulty): string {
  if (!above) return 'The top of the ladder.';
  const name = DIFFICULTY_NAMES[above];
  return tally.recentWins >= MOVE_UP.wins
    ? `You are ready for ${name}.`
    : `Win ${MOVE_UP.wins} of ${MOVE_UP.of}, then try ${name}.`;
}

export function RungCard({ level, rung, current }: { level: Difficulty; rung: Rung; current: boolean }) {
  const set = useSettings((settings) => settings.set);
  const rank = DIFFICULTIES.indexOf(level);
  const name = DIFFICULTY_NAMES[level];
  const { tally, medals, recent, bestAgainstPar } = rung;
  const results = recent.map(({ result }) => result);
  return (
    <li aria-current={current ? 'step' : undefined} className={styles.rung}>
      <header>
        <h2>{name}</h2>
        <Hats level={level} />
      </header>
      <p>
        <b>{recordWords(tally)}</b>
        {bestAgainstPar !== undefined && `Best: ${againstParWords(bestAgainstPar)}`}
      </p>
      <Medals earned={medals} />
      <div className={styles.climb}>
        <span role="img" aria-label={`Latest games, oldest first: ${results.join(', ') || 'none'}`}>
          {Array.from({ length: MOVE_UP.of }, (_, index) => (
            <i key={index} data-won={results[index] && results[index] === 'won'}>
              {results[index] && <Icon name={results[index] === 'won' ? 'check' : 'cross'} />}
            </i>
          ))}
        </span>
        <p>{climbWords(rung, DIFFICULTIES[rank + 1])}</p>
      </div>
      <LinkButton
        tone={current ? 'primary' : 'plain'}
        href={ROUTES.newGame}
        onClick={() => set({ difficulty: level })}
      >
        Play {name}
      </LinkButton>
    </li>
  );
}
