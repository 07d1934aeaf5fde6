import { t } from '@lingui/core/macro';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { viewOf } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf, lastFrame } from '../../store/game/frames';
import { practiseFrom } from '../../store/library/starting';
import { gameFingerprint } from '../../store/practice/keptReviews';
import { noteLookedUp } from '../../store/practice/retries';
import { gameBefore } from '../../store/practice/reviews';
import { useSettings } from '../../store/settings';
import { roundEvents } from '../../words/table';
import { voiceOf } from '../../words/voice';
import { Board, panesHolding, Standings, usePanes } from '../board';
import { Button } from '../kit';
import { TryOut } from '../play/trial/TryOut';
import { go, goBack, rewrite, ROUTES } from '../routes';
import { useTitle } from '../shell/useTitle';
import { useReview } from './coach/useReview';
import { ExplainedDialog } from './Explained';
import styles from './replay.module.css';
import { MoveComment, RoundComment } from './ReplayComment';
import { ReplayControls } from './ReplayControls';
import { endOfRound, latestMove, turnsOfRound } from './replayMoment';
import { scoredTable } from './scored';
import { CoachsNote } from './story/CoachsNote';
import { drawTurn, firstDifference } from './turns/drawn';
import { TurnList } from './turns/TurnList';
import turnStyles from './turns/turns.module.css';
import { TurnSwitch } from './turns/TurnSwitch';
import { VoiceContext } from './voice';

/** Browsers limit how often the address may change. */
const SETTLE_MS = 300;

function useAddress(id: string | undefined, at: number): void {
  useEffect(() => {
    if (!id) return;
    const remember = () => location.hash.startsWith(ROUTES.replay(id)) && rewrite(ROUTES.replay(id, at));
    const timer = setTimeout(remember, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, at]);
}

type Side = 'yours' | 'coach';

/** Any game, move by move on the table. A record with no id is drawn inside a dialog, which its button closes. */
export default function ReplayScreen({ record, at: first = 0 }: { record: GameRecord; at?: number }) {
  const all = useMemo(() => framesOf(record), [record]);
  // Opened at the end of a round, it shows that round whole, and as it should have gone if it was a mistake.
  const endsRound = first > 0 && first === endOfRound(all, all[first]?.state.round ?? 0);
  const [{ at, side: wanted }, setPlace] = useState<{ at: number; side?: Side | 'best' }>({
    at: first,
    side: endsRound ? 'best' : undefined,
  });
  const [scoring, setScoring] = useState(false);
  const [trying, setTrying] = useState(false);
  const [starting, setStarting] = useState(false);
  const frames = useMemo(() => all.slice(0, at + 1), [all, at]);
  const position = useMemo(() => viewOf(lastFrame(frames).state), [frames]);
  const animate = useSettings((settings) => settings.animate);
  const voice = voiceOf(record);
  const { id } = record;
  useTitle(t({ message: 'Replay', context: 'a screen' }));
  useAddress(id, at);

  const { rounds } = useReview(record);
  const reviewed = rounds.find(({ round }) => round === position.round);
  const best = reviewed?.mistake ? 'coach' : 'yours';
  const side = wanted === 'best' ? best : wanted;
  const turns = useMemo(() => reviewed && turnsOfRound(all, reviewed), [all, reviewed]);
  const drawn = useMemo(
    () => turns && side && drawTurn(turns.start, turns[side], turns[side === 'yours' ? 'coach' : 'yours']),
    [turns, side],
  );
  const lookedUp = side === 'coach' && !record.guest ? reviewed?.mistake : undefined;
  useEffect(() => {
    // Storage that fails has its own banner.
    if (lookedUp) noteLookedUp(gameFingerprint(gameBefore(record, lookedUp))).catch(() => {});
  }, [record, lookedUp]);
  const table = drawn?.table ?? position;
  const recent = useMemo(() => drawn?.events ?? roundEvents(frames), [drawn, frames]);
  const { touched, told } = latestMove(frames, voice);
  const player = side === 'coach' ? voiceOf('coach') : voice;
  const panes = usePanes(
    panesHolding(drawn ? firstDifference(drawn) : touched.slice(-1)),
    `${at} ${drawn && side}`,
  );
  const mistakes = rounds.flatMap(({ round, mistake }) => (mistake ? endOfRound(all, round) : []));
  const sides = [
    {
      key: 'yours',
      name:
        voice.who === 'you' ? t({ message: 'Your turn', context: 'the turn that you played' }) : t`As played`,
    },
    {
      key: 'coach',
      name: reviewed?.mistake
        ? t({ message: 'Better', context: 'the turn that a lesson shows' })
        : t({ message: 'The coach’s', comment: 'The coach’s turn, beside yours.' }),
    },
  ] as const;

  async function playOn() {
    setStarting(true);
    go(ROUTES.game(await practiseFrom(record, at)));
  }

  const header = (
    <Standings onScore={() => setScoring(true)}>
      <Button
        tone="bar"
        className={styles.playOn}
        disabled={starting || table.step === 'over' || side === 'coach'}
        onClick={playOn}
      >
        {t`Play on from here`}
      </Button>
      <Button
        tone="bar"
        aria-label={t`Back`}
        onClick={({ currentTarget }) =>
          id ? goBack(ROUTES.review(id)) : currentTarget.closest('dialog')?.close()
        }
      >
        <ArrowLeft size={18} /> <span>{t`Back`}</span>
      </Button>
    </Standings>
  );
  const advice = turns?.advice;
  const isOver = lastFrame(all).state.step === 'over';
  const betterName = advice ? t`The better turn` : t`The coach’s turn`;
  const panel = (
    <div className={turnStyles.comment}>
      {drawn && reviewed ? (
        <>
          <p role="status">
            <RoundComment reviewed={reviewed} advice={advice} showsBetter={side === 'coach'} />
          </p>
          <TurnList label={side === 'yours' ? sides[0].name : betterName} turn={drawn} panes={panes} />
        </>
      ) : (
        <>
          {voice.who === 'coach' && isOver && <CoachsNote record={record} round={position.round} />}
          <MoveComment told={told} />
          {reviewed && advice && (
            <p>
              <RoundComment reviewed={reviewed} advice={advice} />
            </p>
          )}
        </>
      )}
    </div>
  );
  // A round that is drawn whole is tried from where its two turns part.
  const triedFrom = drawn && turns ? turns.startsAt : at;
  const tryOut = all[triedFrom]?.state.step === 'over' ? undefined : () => setTrying(true);
  const footer = (
    <ReplayControls
      frames={all}
      at={at}
      marks={mistakes}
      onTryOut={tryOut}
      onMove={(to) => setPlace({ at: to })}
      coaching={
        reviewed && (
          <>
            <TurnSwitch
              turns={sides}
              shown={side}
              onShow={(key) => setPlace({ at: endOfRound(all, reviewed.round), side: key })}
            />
            {mistakes.length > 0 && (
              <Button
                tone="bar"
                onClick={() =>
                  setPlace({ at: mistakes.find((end) => end > at) ?? mistakes[0] ?? at, side: 'yours' })
                }
              >
                {t`Next mistake`}
              </Button>
            )}
          </>
        )
      }
    />
  );

  if (trying) {
    // The coach would be help for nothing in a game that can still be played.
    const hasEnded = isOver || record.resigned === true;
    return (
      <TryOut
        record={{ ...record, moves: record.moves.slice(0, triedFrom) }}
        withOutlook={hasEnded}
        onAskCoach={hasEnded ? (allow) => allow() : undefined}
        onLeave={() => setTrying(false)}
      />
    );
  }
  return (
    <>
      <div className={rounds.length > 0 || voice.who === 'coach' ? turnStyles.study : styles.plain}>
        <Board
          table={table}
          recent={recent}
          highlighted={drawn ? undefined : touched}
          marks={drawn?.marks}
          voice={player}
          frames={frames}
          animate={animate}
          panes={{ ...panes, wanted: [] }}
          header={header}
          footer={footer}
          panel={panel}
        />
      </div>
      {scoring && (
        <VoiceContext value={player}>
          <ExplainedDialog
            title={t`The score at this point`}
            scored={{
              ...scoredTable(table),
              game: side === 'coach' ? undefined : { ...record, moves: record.moves.slice(0, at) },
            }}
            onClose={() => setScoring(false)}
          />
        </VoiceContext>
      )}
    </>
  );
}
