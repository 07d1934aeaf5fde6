import { t } from '@lingui/core/macro';
import { lazy } from 'react';
import { LearnScreen } from './guide/LearnScreen';
import { LibraryScreen } from './library/LibraryScreen';
import { LinkScreen } from './link/LinkScreen';
import { NewGameScreen } from './new/NewGameScreen';
import { routeParts } from './routes';
import { lazyPart } from './shell/lazyPart';
import { Notice } from './shell/Notice';
import { Page } from './shell/Page';
import { Spoiler } from './shell/Spoiler';
import { Unopened } from './shell/Unopened';
import { useEntry } from './shell/useEntry';
import { StatsScreen } from './stats/StatsScreen';

const ReviewScreen = lazy(() => import('./review/ReviewScreen'));
const ReplayScreen = lazy(() => import('./review/ReplayScreen'));
const LadderScreen = lazy(() => import('./ladder/LadderScreen'));
const CampaignScreen = lazy(() => import('./campaign/CampaignScreen'));
const PuzzlesScreen = lazy(() => import('./practice/PuzzlesScreen'));
const PadScreen = lazy(() => import('./pad/PadScreen'));
const CompanionScreen = lazy(() => import('./companion/CompanionScreen'));
const BoxScreen = lazy(() => import('./box/BoxScreen'));
const BoxChoice = lazyPart(() => import('./box/BoxChoice'));
const NewGameBox = lazyPart(() => import('./box/NewGameBox'));

function Kept({ id, replay, at }: { id: string; replay: boolean; at?: number }) {
  const opened = useEntry(id);
  if (opened?.status !== 'open') return <Unopened opened={opened} />;
  const { entry } = opened;
  if (entry.kind === 'sheet')
    return (
      <Page title={t`Score pad`}>
        <PadScreen sheet={entry.sheet} BoxChoice={BoxChoice} />
      </Page>
    );
  const { record } = entry.game;
  return (
    <Spoiler record={record}>
      {replay ? (
        <ReplayScreen record={record} at={at && Math.min(at, record.moves.length)} />
      ) : (
        <Page title={t({ message: 'Review', context: 'the screen that explains a game' })}>
          <ReviewScreen record={record} />
        </Page>
      )}
    </Spoiler>
  );
}

/** Every screen but the home screen and the game. */
export default function Pages({ hash }: { hash: string }) {
  const [screen, ...parts] = routeParts(hash);
  const [id = '', move = ''] = parts;
  if (id && (screen === 'review' || screen === 'replay' || screen === 'pad'))
    return <Kept id={id} replay={screen === 'replay'} at={/^\d+$/.test(move) ? Number(move) : undefined} />;
  switch (screen) {
    case 'new':
      return <NewGameScreen daily={id === 'daily'} box={<NewGameBox />} />;
    case 'library':
      return <LibraryScreen />;
    case 'stats':
      return <StatsScreen />;
    case 'practice':
      return <LadderScreen />;
    case 'campaign':
      return <CampaignScreen id={id} />;
    case 'puzzles':
      return <PuzzlesScreen parts={parts} />;
    case 'companion':
      return <CompanionScreen parts={parts} NewGameBox={NewGameBox} />;
    case 'box':
      return <BoxScreen />;
    case 'learn':
      return <LearnScreen />;
    case 'deal':
    case 'shared':
      return <LinkScreen kind={screen} packed={id} />;
    case 'pad':
      return (
        <Page title={t`Score pad`}>
          <PadScreen BoxChoice={BoxChoice} />
        </Page>
      );
    default:
      return (
        <Notice
          title={t`No such page`}
          text={t`This address is cut off, or is from a later release of Carnegie Solo.`}
        />
      );
  }
}
