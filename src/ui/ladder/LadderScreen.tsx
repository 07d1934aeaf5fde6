import { DIFFICULTIES } from '../../engine';
import { ladderOf, NEAR_PAR } from '../../store/library/ladder';
import type { Row } from '../../store/library/rows';
import { isUnaided, moveUpFrom } from '../../store/library/stats';
import { summaries, type KeptSummary } from '../../store/library/summaries';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { Unreadable } from '../shell/Unreadable';
import { useCollection, useListing } from '../shell/useLibrary';
import { DailyCard } from './DailyCard';
import styles from './ladder.module.css';
import NextStepLink from './NextStepLink';
import { RungCard } from './RungCard';
import { Ways } from './Ways';

function Ladder({ rows, kept }: { rows: Row[]; kept: Map<string, KeptSummary> }) {
  const ladder = ladderOf(rows, kept);
  const current = moveUpFrom(rows)?.to ?? rows.find(isUnaided)?.difficulty ?? DIFFICULTIES[0];
  return (
    <>
      <p className={styles.next}>
        <NextStepLink rows={rows} />
      </p>
      <ol aria-label="Levels" className={styles.ladder}>
        {DIFFICULTIES.map((level) => (
          <RungCard key={level} level={level} rung={ladder[level]} current={level === current} />
        ))}
      </ol>
      <p className={styles.note}>
        Only games without help count. Par is the coach’s score on the same deal, which a game’s review works
        out. Near par is within {NEAR_PAR} VP of it.
      </p>
      <div className={styles.today}>
        <Ways />
        <DailyCard rows={rows} summaries={kept} />
      </div>
    </>
  );
}

export default function LadderScreen() {
  const listing = useListing();
  const kept = useCollection(summaries);
  return (
    <Page title="Practice">
      <PageTitle title="Practice">Climb the levels, and close the gap to the coach.</PageTitle>
      {!listing || !kept ? (
        <Loading />
      ) : listing.unreadable ? (
        <Unreadable />
      ) : (
        <Ladder rows={listing.rows} kept={kept} />
      )}
    </Page>
  );
}
