import { t } from '@lingui/core/macro';
import {
  isValidElement,
  memo,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { andrewsThreats, keyOf, type Target, type View } from '../../engine';
import { useGame } from '../../store/game/inPlay';
import { useSettings } from '../../store/settings';
import { logEntries, roundEvents } from '../../words/table';
import {
  Board,
  inspect,
  Motion,
  panesHolding,
  showHighlighted,
  showNumberedSites,
  showSomeSite,
  SoundButton,
  Standings,
  useInspection,
  usePanes,
  type Marks,
} from '../board';
import { Dialog, useHelp } from '../kit';
import { lastInput } from '../kit/lastInput';
import { lazyPart } from '../shell/lazyPart';
import { HouseRulesMark } from './HouseRulesMark';
import { refocus, useKeyboard } from './keyboard';
import { piecesToTouch, useMarks } from './marks';
import { Prompt } from './prompt/Prompt';
import { usePlay, type OnMoves, type Play, type Restriction } from './usePlay';

const Cards = lazyPart(() => import('./planning/Cards'));
const Planner = lazyPart(() => import('./planning/Planner'));

const setSound = (sound: boolean) => useSettings.getState().set({ sound });
const setThreats = (threats: boolean) => useSettings.getState().set({ threats });

function showHelp(): void {
  const { inspected, topic } = useInspection.getState();
  inspect(null);
  useHelp.getState().show(inspected ? topic : undefined);
}

/** The parts to bring forward: those of the pieces being pointed at, or else those with something to touch. */
function wantedPanes(view: View, { next, picks }: Play, pointedAt: readonly Target[]) {
  const pointed = panesHolding(pointedAt);
  if (pointed.length > 0) return pointed;
  if (view.step === 'tabs') return panesHolding([['side', 'housing', 'A']]);
  const offered = [...next.values()].map(({ target }) => target);
  // Where the prompt has buttons for the choice, the table stays as it is.
  return panesHolding(offered.filter(([kind]) => picks.length === 0 || kind !== 'mission'));
}

interface Props {
  /** A trial's store, in place of the game in play. */
  game?: typeof useGame;
  /** That game's view. */
  view: View;
  /** Narrows what may be played. */
  restriction?: Restriction | null;
  /** Shows that the game is counted apart. */
  assisted?: boolean;
  /** Small signs for the bar along the top, which are always in view. */
  signs?: ReactNode;
  /** For the bar along the top. */
  buttons: ReactNode;
  /** For the side panel. The network planner stands in for it while that is open. */
  panel?: ReactNode;
  /** Takes the prompt's place. */
  prompt?: ReactNode;
  /** Takes each move in place of the game's store. */
  onMoves?: OnMoves;
  /** The keys Z, H and T. The host decides how far undo goes, and whether it asks first. */
  onUndo(): void;
  onHint?(): void;
  onTry?(): void;
  /** The planner is opening over the panel. A host closes its hint, so that Hint opens it again and does not seem dead. */
  onPlanner?(): void;
  onScore?(): void;
  /** Dialogs. */
  children?: ReactNode;
}

type TopBarProps = Pick<Props, 'assisted' | 'signs' | 'buttons' | 'onScore'>;

const TopBar = memo(function TopBar({ assisted, signs, buttons, onScore }: TopBarProps) {
  const sound = useSettings((settings) => settings.sound);
  return (
    <Standings
      assisted={assisted}
      signs={
        <>
          <HouseRulesMark />
          {signs}
        </>
      }
      onScore={onScore}
    >
      <SoundButton on={sound} onChange={setSound} />
      {buttons}
    </Standings>
  );
});

/** A game, to be played by touch and keyboard. It shows what `useMarks` points at, and saves nothing. */
export function PlayTable(props: Props) {
  const { view, restriction = null, buttons, panel, prompt, onUndo, onHint, onScore, children } = props;
  const { game = useGame } = props;
  const frames = useStore(game, (now) => now.frames);
  const freshFrom = useStore(game, (now) => now.freshFrom);
  const { animate, pace, sound, threats } = useSettings();
  const { moves, about, drawn } = useMarks();
  const play = usePlay(view, restriction, props.onMoves ?? game.getState().play);
  const [browsing, setBrowsing] = useState(false);
  /** What the network planner draws, while it is open. */
  const [planned, setPlanned] = useState<Marks | null>(null);
  const browse = useCallback(() => setBrowsing(true), []);
  const { onPlanner } = props;
  const togglePlanner = useCallback(() => {
    onPlanner?.();
    setPlanned((marks) => (marks ? null : {}));
  }, [onPlanner]);
  const panelType = isValidElement(panel) ? panel.type : null;
  // A panel that has just been asked for takes the planner's place.
  const [shownPanel, setShownPanel] = useState({ type: panelType });
  if (shownPanel.type !== panelType) {
    setShownPanel({ type: panelType });
    if (panel) setPlanned(null);
  }

  const recent = useMemo(() => roundEvents(frames), [frames]);
  const pieces = useMemo(() => (moves[0] ? piecesToTouch(view, moves[0]) : []), [view, moves]);
  const highlighted = useMemo(() => [...pieces, ...about], [pieces, about]);
  const marks = useMemo(
    (): Marks =>
      planned ??
      (threats ? { ...drawn, threatened: andrewsThreats(view).map(({ target }) => target) } : drawn),
    [planned, drawn, threats, view],
  );
  const toTouch = pieces.filter((target) => target[0] === 'side' || play.next.has(keyOf(target))).slice(0, 1);
  const pointedAt = about.length > 0 ? about : toTouch;
  const moment = `${frames.length} ${play.picks.join(' ')} ${pointedAt.join(' ')}`;
  const panes = usePanes(wantedPanes(view, play, pointedAt), moment);

  const origin = useRef<string>(undefined);
  function cancel() {
    const first = play.picks[0] ?? play.pending?.last;
    origin.current = first && keyOf(first);
    play.cancel();
  }
  useKeyboard({
    undo: onUndo,
    redo: () => game.getState().redo(),
    end: () => play.touch(['done'], false),
    hint: () => onHint?.(),
    try: () => props.onTry?.(),
    help: showHelp,
    cancel() {
      inspect(null);
      if (play.picks.length === 0 && !play.pending) setPlanned(null);
      cancel();
    },
  });
  // Each of these can take away the control that has the focus.
  useEffect(() => {
    if (origin.current || lastInput() === 'keyboard') refocus(origin.current);
    origin.current = undefined;
  }, [view, moment, play.pending, shownPanel, planned]);

  const onMap = panes.wanted.includes('map') || play.picks.some(([kind]) => kind === 'site');
  const pan = pointedAt.length > 0 ? showHighlighted : onMap ? showSomeSite : null;
  useEffect(() => {
    if (!pan) return;
    // Panning needs the layout, so it waits until every part has been drawn.
    const frame = requestAnimationFrame(pan);
    addEventListener('resize', pan);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('resize', pan);
    };
  }, [pan, moment, panes.pane]);
  useEffect(() => {
    if (planned) showNumberedSites();
  }, [planned]);

  return (
    <Board
      table={view}
      recent={recent}
      highlighted={highlighted}
      marks={marks}
      touchable={play.touchable}
      onTouch={play.touch}
      frames={frames}
      animate={animate}
      panes={panes}
      panel={planned ? <Planner table={view} onMarks={setPlanned} /> : panel}
      header={<TopBar assisted={props.assisted} signs={props.signs} buttons={buttons} onScore={onScore} />}
      footer={prompt ?? <Prompt play={{ ...play, cancel }} />}
      onBrowse={browse}
      onNetwork={togglePlanner}
    >
      <Motion frames={frames} freshFrom={freshFrom} animate={animate} pace={pace} sound={sound} />
      <p aria-live="polite" data-announcer className="visually-hidden">
        {logEntries(frames, freshFrom)
          .map(({ text }) => text)
          .join(' ')}
      </p>
      {browsing && (
        <Dialog wide title={t`Andrew’s 40 cards`} onClose={() => setBrowsing(false)}>
          <Cards view={view} threats={threats} onThreats={setThreats} />
        </Dialog>
      )}
      {children}
    </Board>
  );
}
