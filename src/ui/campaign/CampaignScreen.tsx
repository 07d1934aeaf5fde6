import { t } from '@lingui/core/macro';
import { chapterOf } from '../../campaign/chapters';
import { chapterResults } from '../../store/campaign/progress';
import type { GameRow } from '../../store/library/rows';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { Page } from '../shell/Page';
import { Unreadable } from '../shell/Unreadable';
import { useCollection, useListing } from '../shell/useLibrary';
import { ChapterPage } from './ChapterPage';
import { Contents } from './Contents';

/** All the chapters, or the one with this id. */
export default function CampaignScreen({ id }: { id: string }) {
  const listing = useListing();
  const results = useCollection(chapterResults);
  const chapter = chapterOf(id);
  if (id && !chapter)
    return (
      <Notice
        title={t`No such chapter`}
        text={t`This address is cut off, or is from a later release of Carnegie Solo.`}
      />
    );

  const games = listing?.rows.filter((row): row is GameRow => row.kind === 'game' && !row.guest) ?? [];
  return (
    <Page title={t`Campaign`}>
      {!listing || !results ? (
        <Loading />
      ) : listing.unreadable ? (
        <Unreadable />
      ) : chapter ? (
        <ChapterPage
          chapter={chapter}
          result={results.get(id)}
          playing={games.find((row) => row.chapter === id && row.result === 'playing')}
        />
      ) : (
        <Contents results={results} games={games} />
      )}
    </Page>
  );
}
