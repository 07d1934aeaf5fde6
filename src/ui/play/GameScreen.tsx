import { t } from '@lingui/core/macro';
import { Suspense, useCallback, useEffect, useState, type ComponentType } from 'react';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { isLocked, undoKind, useGame } from '../../store/game/inPlay';
import { Dialog, fetchedAhead } from '../kit';
import { lazyPart } from '../shell/lazyPart';
import { MarkQuestion, type MarkingAct } from './dialogs/MarkQuestion';
import { GameButtons } from './GameButtons';
import { useMarks } from './marks';
import { PlayTable } from './PlayTable';
import { Outcome } from './prompt/Outcome';
import { PromptBar } from './prompt/Prompt';
import { useKeptPlan } from './trial/useKeptPlan';
import type { Restriction } from './usePlay';

const HintPanel = lazyPart(() => import('./hint/HintPanel'));
const { View: TryOut, fetch: fetchTryOut } = fetchedAhead(async () => ({
  default: (await import('./trial/TryOut')).TryOut,
}));
const Menu = lazyPart(() => import('./dialogs/Menu'));

const LOCKED: Restriction = { allows: () => false, why: t`No move can be made in this game here.` };

/** The places that other features fill. */
interface Places {
  /** Drawn in the side panel of a guided game. */
  Guide?: ComponentType;
  /** Drawn in the score's dialog. */
  Score?: ComponentType<{ record: GameRecord; view: View }>;
  /** Drawn in the bar along the top: a chapter's goals. */
  Goals?: ComponentType<{ record: GameRecord; view: View; inTrial?: boolean }>;
}

function GameTable({ record, view, Guide, Score, Goals }: { record: GameRecord; view: View } & Places) {
  const locked = useGame(isLocked);
  const guided = useGame((game) => record.assisted?.includes('guide') && !game.guideLeft);
  const restriction = useMarks((marks) => marks.restriction);
  const [hinting, setHinting] = useState(false);
  const closeHint = useCallback(() => setHinting(false), []);
  const [asking, setAsking] = useState<{ act: MarkingAct; proceed(): void } | null>(null);
  const [trying, setTrying] = useState(false);
  const planPanel = useKeptPlan();
  useEffect(fetchTryOut, []);

  const ended = view.step === 'over' || record.resigned === true;
  const [dialog, setDialog] = useState<'score' | 'menu' | null>(ended ? 'score' : null);
  const [wasEnded, setWasEnded] = useState(ended);
  if (ended !== wasEnded) {
    setWasEnded(ended);
    setDialog(ended ? 'score' : null);
  }
  const close = () => setDialog(null);
  const onScore = () => setDialog('score');
  const onMenu = useCallback(() => setDialog('menu'), []);

  const assisted = Boolean(record.assisted?.length);
  const mayHint = !locked && !ended && !restriction;
  const hinted = record.assisted?.includes('hint');
  const askCoach = useCallback(
    (proceed: () => void) => (hinted ? proceed() : setAsking({ act: 'hint', proceed })),
    [hinted],
  );
  const toggleHint = useCallback(
    () => (hinting ? closeHint() : askCoach(() => setHinting(true))),
    [hinting, closeHint, askCoach],
  );
  const onHint = mayHint ? toggleHint : undefined;
  const startTrial = useCallback(() => {
    closeHint();
    setTrying(true);
  }, [closeHint]);
  const onTry = mayHint ? startTrial : undefined;
  const onUndo = useCallback(() => {
    const act = undoKind(useGame.getState());
    if (act === 'plain') useGame.getState().undo();
    else setAsking(act && { act, proceed: () => useGame.getState().undo(true) });
  }, []);

  const question = asking && (
    <MarkQuestion
      act={asking.act}
      assisted={assisted}
      inChapter={record.chapter !== undefined}
      onYes={() => {
        asking.proceed();
        setAsking(null);
      }}
      onNo={() => setAsking(null)}
    />
  );
  if (trying)
    return (
      <Suspense>
        <TryOut
          record={record}
          Score={Score}
          signsFor={(tried) => Goals && record.chapter && <Goals record={record} view={tried} inTrial />}
          onAskCoach={locked ? undefined : askCoach}
          onLeave={() => setTrying(false)}
          onKeep={(plan) => {
            useGame.getState().keep(plan);
            setTrying(false);
          }}
        />
        {question}
      </Suspense>
    );

  const guide = Guide && guided && !locked && <Guide />;
  const panel = hinting && mayHint ? <HintPanel onClose={closeHint} /> : (mayHint && planPanel) || guide;
  return (
    <PlayTable
      view={view}
      assisted={assisted}
      restriction={locked ? LOCKED : restriction}
      buttons={
        <GameButtons hinting={hinting} onUndo={onUndo} onHint={onHint} onTry={onTry} onMenu={onMenu} />
      }
      signs={Goals && record.chapter && <Goals record={record} view={view} />}
      panel={panel}
      prompt={
        ended ? (
          <Outcome record={record} onScore={onScore} />
        ) : locked ? (
          <PromptBar words={t`You are watching: another tab is playing this game.`} />
        ) : undefined
      }
      onUndo={onUndo}
      onHint={onHint}
      onTry={onTry}
      onPlanner={closeHint}
      onScore={onScore}
    >
      {question}
      {dialog === 'menu' && (
        <Dialog title={t`Menu`} onClose={close}>
          <Menu record={record} onClose={close} />
        </Dialog>
      )}
      {dialog === 'score' && (
        <Dialog wide title={ended ? t`Final score` : t`The score as it stands`} onClose={close}>
          {Score && <Score record={record} view={view} />}
        </Dialog>
      )}
    </PlayTable>
  );
}

/** A whole game against Andrew: the table, with hints, the menu and the final score. */
export function GameScreen(places: Places) {
  const record = useGame((game) => game.record);
  const view = useGame((game) => game.view);
  return record && view && <GameTable key={record.id} record={record} view={view} {...places} />;
}
