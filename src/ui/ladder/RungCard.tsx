import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Rung } from '../../store/library/ladder';
import { rungAbove, type RungId } from '../../store/library/rungs';
import { MOVE_UP } from '../../store/library/stats';
import { Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { RESULT_LOOKS, rungName } from '../shell/rowWords';
import { chooseRung } from './chooseRung';
import { Hats } from './Hats';
import styles from './ladder.module.css';
import { Medals } from './Medals';
import { againstParWords, recordWords } from './words';

function climbWords({ tally }: Rung, above?: RungId): string {
  if (!above) return t`The top of the ladder.`;
  const level = rungName(above);
  const { wins, of: games } = MOVE_UP;
  return tally.recentWins >= wins
    ? t`You are ready for ${level}.`
    : t`Win ${wins} of ${games}, then try ${level}.`;
}

function LatestGames({ rung }: { rung: Rung }) {
  const places = Array.from({ length: MOVE_UP.of }, (_, index) => rung.recent[index]?.result);
  const results = rung.recent.map(({ result }) => RESULT_LOOKS[result].words).join(', ');
  const label = results ? t`Latest games, oldest first: ${results}` : t`Latest games, oldest first: none`;
  return (
    <span role="img" aria-label={label}>
      {places.map((result, index) => (
        <i key={index} data-won={result && result === 'won'}>
          {result && <Icon name={result === 'won' ? 'check' : 'cross'} />}
        </i>
      ))}
    </span>
  );
}

interface Props {
  id: RungId;
  rung: Rung;
  current: boolean;
  /** What sets a rank apart. */
  children?: ReactNode;
}

/** Your record on a level or a rank, its medals, and the way to play it. */
export function RungCard({ id, rung, current, children }: Props) {
  const level = rungName(id);
  const againstPar = rung.bestAgainstPar === undefined ? undefined : againstParWords(rung.bestAgainstPar);
  return (
    <li aria-current={current ? 'step' : undefined} className={styles.rung}>
      <header>
        <h2>{level}</h2>
        {typeof id === 'string' && <Hats level={id} />}
      </header>
      {children}
      <p>
        <b>{recordWords(rung.tally)}</b>
        {againstPar && t`Best: ${againstPar}`}
      </p>
      <Medals earned={rung.medals} />
      <div className={styles.climb}>
        <LatestGames rung={rung} />
        <p>{climbWords(rung, rungAbove(id))}</p>
      </div>
      <LinkButton tone={current ? 'primary' : 'plain'} href={ROUTES.newGame} onClick={() => chooseRung(id)}>
        {t({ message: `Play ${level}`, comment: 'A level such as Normal, or a rank.' })}
      </LinkButton>
    </li>
  );
}
