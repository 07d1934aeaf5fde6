import { Film, Play } from 'lucide-react';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { ROUNDS, viewOf } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf, lastFrame } from '../../store/game/frames';
import { DIFFICULTY_NAMES, POOL_NAMES, roundName } from '../../words';
import { whoseGame } from '../../words/players';
import { Button, Card, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { GameActions } from '../shell/GameActions';
import { Loading } from '../shell/Loading';
import { PageTitle } from '../shell/Page';
import { Analysis } from './Analysis';
import { Chart } from './Chart';
import CoachReview from './coach/CoachReview';
import styles from './review.module.css';
import { scoresByRound } from './rounds';
import { gameEndingOf, scoredTable } from './scored';
import { useReplayOverlay } from './useReplayOverlay';
import { VoiceContext, voiceFor } from './voice';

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
  const { id, name, difficulty, pool, assisted } = record;
  const ending = gameEndingOf(record, scored.table);
  const { round } = scored.table;
  const facts = [
    record.guest && whoseGame(record) !== name?.trim() && whoseGame(record),
    name?.trim(),
    DIFFICULTY_NAMES[difficulty],
    POOL_NAMES[pool],
    ending !== 'over' && (round ? `Round ${round} of ${ROUNDS}` : roundName(round)),
    assisted?.length && 'Assisted',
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
      <PageTitle title="The review">{facts.filter(Boolean).join(' · ')}</PageTitle>
      <VoiceContext value={voiceFor(record)}>
        <div className={styles.stack}>
          <Analysis
            scored={scored}
            ending={ending}
            coaching={
              ending !== 'playing' && <CoachReview record={record} positions={past} replay={replay} />
            }
            actions={
              <div className={styles.actions}>
                {ending === 'playing' && id && (
                  <LinkButton tone="primary" href={ROUTES.game(id)}>
                    <Play size={16} /> Resume the game
                  </LinkButton>
                )}
                {replay(0, 'Replay the game')}
              </div>
            }
            chart={
              <Card title="Round by round" className={styles.column}>
                <Chart rounds={rounds} action={({ from }) => replay(from, 'Replay from here')} />
              </Card>
            }
          />

          <div className={styles.actions}>
            <GameActions record={record} />
          </div>
        </div>
      </VoiceContext>
      {replayAt !== undefined && (
        <dialog
          ref={showModal}
          aria-label="Replay"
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
