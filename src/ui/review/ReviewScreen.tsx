import { t } from '@lingui/core/macro';
import { Film, Play } from 'lucide-react';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { ROUNDS, viewOf } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf, lastFrame } from '../../store/game/frames';
import { POOL_NAMES, roundName } from '../../words';
import { assistedWords, shownName, whoseGame } from '../../words/players';
import { HOUSE_RULES } from '../../words/twists';
import { voiceOf } from '../../words/voice';
import { Button, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { GameActions } from '../shell/GameActions';
import { Loading } from '../shell/Loading';
import { PageTitle } from '../shell/Page';
import { rungName } from '../shell/rowWords';
import { Analysis } from './Analysis';
import { Chart } from './Chart';
import CoachReview from './coach/CoachReview';
import styles from './review.module.css';
import { scoresByRound } from './rounds';
import { gameEndingOf, scoredTable } from './scored';
import { useReplayOverlay } from './useReplayOverlay';
import { VoiceContext } from './voice';

const ReplayScreen = lazy(() => import('./ReplayScreen'));

const showModal = (dialog: HTMLDialogElement | null) => void (dialog?.open || dialog?.showModal());

export default function ReviewScreen({ record }: { record: GameRecord }) {
  const { scored, rounds, past } = useMemo(() => {
    const frames = framesOf(record);
    const past = frames.map(({ state }) => state);
    return {
      scored: { ...scoredTable(viewOf(lastFrame(frames).state)), past, game: record },
      past,
      rounds: scoresByRound(frames),
    };
  }, [record]);
  const [replayAt, openReplay, closeReplay] = useReplayOverlay();
  const { id, difficulty, pool } = record;
  const name = shownName(record);
  const ending = gameEndingOf(record, scored.table);
  const { round } = scored.table;
  const facts = [
    record.guest && whoseGame(record) !== name && whoseGame(record),
    name,
    rungName(record.rank ?? difficulty),
    POOL_NAMES[pool],
    ending !== 'over' && (round ? t`Round ${round} of ${ROUNDS}` : roundName(round)),
    record.twists && HOUSE_RULES,
    assistedWords(record),
  ];

  // A game that came in a link has no address of its own, so its replay opens over this page.
  const replay = (at: number, label: ReactNode) =>
    id ? (
      <LinkButton href={ROUTES.replay(id, at || undefined)}>
        <Film size={16} /> {label}
      </LinkButton>
    ) : (
      <Button onClick={() => openReplay(at)}>
        <Film size={16} /> {label}
      </Button>
    );

  return (
    <div className={styles.review}>
      <PageTitle title={t`The review`}>{facts.filter(Boolean).join(' · ')}</PageTitle>
      <VoiceContext value={voiceOf(record)}>
        <div className={styles.stack}>
          <Analysis
            scored={scored}
            ending={ending}
            coaching={
              ending !== 'playing' && <CoachReview record={record} positions={past} replay={replay} />
            }
            actions={
              <>
                {ending === 'playing' && id && (
                  <LinkButton tone="primary" href={ROUTES.game(id)}>
                    <Play size={16} /> {t`Resume the game`}
                  </LinkButton>
                )}
                {replay(0, t`Replay the game`)}
              </>
            }
            chart={<Chart rounds={rounds} action={({ from }) => replay(from, t`Replay from here`)} />}
          />

          <div className={styles.actions}>
            <GameActions record={record} />
          </div>
        </div>
      </VoiceContext>
      {replayAt !== undefined && (
        <dialog
          ref={showModal}
          aria-label={t({ message: 'Replay', context: 'a screen' })}
          className={styles.overlay}
          onClose={({ target, currentTarget }) => target === currentTarget && closeReplay()}
        >
          <Suspense fallback={<Loading />}>
            <ReplayScreen record={record} at={replayAt} />
          </Suspense>
        </dialog>
      )}
    </div>
  );
}
