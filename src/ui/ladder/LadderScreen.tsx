import { t } from '@lingui/core/macro';
import { DIFFICULTIES } from '../../engine';
import { NEAR_PAR, rungIn } from '../../store/library/ladder';
import type { Row } from '../../store/library/rows';
import { isUnaided, latestRung, moveUpFrom } from '../../store/library/stats';
import { summaries, type Summaries } from '../../store/library/summaries';
import { cx } from '../kit';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { Unreadable } from '../shell/Unreadable';
import { useCollection, useListing } from '../shell/useLibrary';
import { DailyCard } from './DailyCard';
import { HabitCard } from './HabitCard';
import styles from './ladder.module.css';
import NextStepLink from './NextStepLink';
import { Ranks } from './Ranks';
import { RungCard } from './RungCard';
import { Ways } from './Ways';

function Ladder({ rows, kept }: { rows: Row[]; kept: Summaries }) {
  const current = moveUpFrom(rows)?.to ?? latestRung(rows.filter(isUnaided)) ?? DIFFICULTIES[0];
  return (
    <>
      <p className={styles.next}>
        <NextStepLink rows={rows} />
      </p>
      <HabitCard rows={rows} kept={kept} />
      <ol
        aria-label={t({ message: 'Levels', context: 'of difficulty' })}
        className={cx(styles.ladder, styles.levels)}
      >
        {DIFFICULTIES.map((level) => (
          <RungCard key={level} id={level} rung={rungIn(rows, kept, level)} current={level === current} />
        ))}
      </ol>
      <p className={styles.note}>
        {t`Only games without help count. Par is the coach’s score on the same deal, which a game’s review works out. Near par is within ${NEAR_PAR} VP of it.`}
      </p>
      <Ranks rows={rows} kept={kept} current={current} />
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
  const title = t({ message: 'Practice', context: 'the screen' });
  return (
    <Page title={title}>
      <PageTitle title={title}>{t`Climb the levels, and close the gap to the coach.`}</PageTitle>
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
