import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { GameRecord } from '../../records';
import { earnedBy, type Earning } from '../../store/library/earned';
import { NEAR_PAR, RUN, type Medal } from '../../store/library/ladder';
import { isPlayedOut } from '../../store/library/stats';
import { summaries } from '../../store/library/summaries';
import { andrewsLastLine } from '../../words/andrewLines';
import { Icon } from '../kit';
import { rungName } from '../shell/rowWords';
import { useCollection, useListing } from '../shell/useLibrary';
import styles from './earned.module.css';
import ladder from './ladder.module.css';
import { MedalView } from './Medals';
import NextStepLink from './NextStepLink';

const MEDAL_DEEDS: Record<Medal, (level: string) => string> = {
  win: (level) => t`Your first win at ${level} without help`,
  run: (level) => t`${RUN} wins in a row at ${level}`,
  nearPar: (level) => t`Within ${NEAR_PAR} VP of par at ${level}`,
  par: (level) => t`You reached par at ${level}`,
};

function earningWords(earning: Earning): [title: string, detail: string] {
  if (earning.kind === 'dailyStreak') {
    const { days } = earning;
    return [plural(days, { one: '# day in a row', other: '# days in a row' }), t`Deal of the day`];
  }
  const level = rungName(earning.rung);
  if (earning.kind === 'medal') return [t`A new medal`, MEDAL_DEEDS[earning.medal](level)];
  const { score, before } = earning;
  return [t`Your best score at ${level}`, t`${score} VP, up from ${before}`];
}

function Prize({ earning }: { earning: Earning }) {
  const [title, detail] = earningWords(earning);
  return (
    <li>
      {earning.kind === 'medal' ? (
        <MedalView medal={earning.medal} earned />
      ) : (
        <Icon name={earning.kind === 'bestScore' ? 'vp' : 'railroad'} className={styles.emblem} />
      )}
      <span>
        <b>{title}</b> {detail}
      </span>
    </li>
  );
}

interface Props {
  record: GameRecord;
  /** Drawn for as long as some of it is still to be read. */
  meanwhile: ReactNode;
  /** Stands in place of the next step, for a game that has goals and a sequel of its own. */
  children?: ReactNode;
}

/**
 * What a finished game of yours earned, and what to do next. It follows the library, so a medal for par appears
 * when the coach has played the deal.
 */
export function Earned({ record: { id, guest }, meanwhile, children }: Props) {
  const listing = useListing();
  const kept = useCollection(summaries);
  if (id === undefined || guest || listing?.unreadable) return null;
  if (!listing || !kept) return meanwhile;
  const earnings = earnedBy(id, listing.rows, kept);
  const row = listing.rows.find((each) => each.id === id);
  const lastMoveUnsaved = row?.result === 'playing';
  const line = row && isPlayedOut(row) && andrewsLastLine(row.you.total - row.andrew.total);
  return (
    <div className={styles.earned}>
      {lastMoveUnsaved && meanwhile}
      {line && (
        <p className={styles.line}>
          <Icon name="andrew" /> {t({ message: `Andrew: “${line}”`, comment: 'A remark of his.' })}
        </p>
      )}
      <div aria-live="polite">
        {earnings.length > 0 && (
          <ul aria-label={t`What this game earned`}>
            {earnings.map((earning) => (
              <Prize key={earning.kind === 'medal' ? earning.medal : earning.kind} earning={earning} />
            ))}
          </ul>
        )}
      </div>
      {children ?? (
        <p className={ladder.next}>
          <NextStepLink rows={listing.rows} shown={id} meanwhile={meanwhile} />
        </p>
      )}
    </div>
  );
}
