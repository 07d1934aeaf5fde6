import { BookOpen } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { viewOf, type Target } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf, lastFrame, lastOwnMove, type Frame } from '../../store/game/frames';
import { practiseFrom } from '../../store/library/starting';
import { useSettings } from '../../store/settings';
import { moveWords } from '../../words';
import { logEntries, roundEvents } from '../../words/table';
import { Board, BoardSurface, panesHolding, Standings, usePanes } from '../board';
import { Button, Dialog, LinkButton } from '../kit';
import { touchesFor } from '../play/paths';
import { PromptBar } from '../play/prompt/Prompt';
import { go, ROUTES } from '../routes';
import { useTitle } from '../shell/useTitle';
import { Explained } from './Explained';
import styles from './replay.module.css';
import { ReplayControls } from './ReplayControls';
import reviewStyles from './review.module.css';
import { scoredTable } from './scored';

/** Browsers limit how often the address may change. */
const SETTLE_MS = 300;

/** Your latest move: the pieces that it touched, and what came of it in words. */
function latestMove(frames: readonly Frame[]) {
  const index = lastOwnMove(frames);
  const before = frames[index - 1]?.state;
  const move = frames[index]?.move;
  if (!before || !move) return { touched: [], told: [{ by: 'app', text: 'The table as it was dealt.' }] };
  const touched: Target[] = (touchesFor(before, move)[0] ?? []).map(({ target }) => target);
  const told = logEntries(frames, index).filter(({ by }) => by !== 'app');
  return { touched, told: told.length > 0 ? told : [{ by: 'you', text: `${moveWords(before, move)}.` }] };
}

/** Any game, move by move on the table. A record with no id is drawn inside a dialog, which its button closes. */
export default function ReplayScreen({ record, at: start = 0 }: { record: GameRecord; at?: number }) {
  const all = useMemo(() => framesOf(record), [record]);
  const [at, setAt] = useState(start);
  const [scoring, setScoring] = useState(false);
  const [starting, setStarting] = useState(false);
  const frames = useMemo(() => all.slice(0, at + 1), [all, at]);
  const table = useMemo(() => viewOf(lastFrame(frames).state), [frames]);
  const recent = useMemo(() => roundEvents(frames), [frames]);
  const animate = useSettings((settings) => settings.animate);
  const { touched, told } = latestMove(frames);
  const panes = usePanes(panesHolding(touched.slice(-1)), String(at));
  const { id } = record;
  useTitle('Replay');
  useEffect(() => {
    if (!id) return;
    const remember = () =>
      location.hash.startsWith(ROUTES.replay(id)) && history.replaceState(null, '', ROUTES.replay(id, at));
    const timer = setTimeout(remember, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, at]);

  async function playOn() {
    setStarting(true);
    go(ROUTES.game(await practiseFrom(record, at)));
  }

  const back = (
    <>
      <BookOpen size={16} /> Review
    </>
  );
  const header = (
    <Standings onScore={() => setScoring(true)}>
      {id ? (
        <LinkButton tone="bar" href={ROUTES.review(id)}>
          {back}
        </LinkButton>
      ) : (
        <Button tone="bar" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          {back}
        </Button>
      )}
    </Standings>
  );
  const words = (
    <span role="group" aria-label="This move" tabIndex={0} className={styles.told}>
      {told.map(({ by, text }, index) => (
        <span key={index} data-by={by}>
          {text}{' '}
        </span>
      ))}
    </span>
  );
  const footer = (
    <PromptBar words={words}>
      <ReplayControls frames={all} at={at} onMove={setAt}>
        <Button tone="primary" disabled={starting || table.step === 'over'} onClick={playOn}>
          Play on from here
        </Button>
      </ReplayControls>
    </PromptBar>
  );

  return (
    <BoardSurface table={table} recent={recent} highlighted={touched}>
      <Board
        frames={frames}
        animate={animate}
        panes={{ ...panes, wanted: [] }}
        header={header}
        footer={footer}
      />
      {scoring && (
        <Dialog wide title="The score at this point" onClose={() => setScoring(false)}>
          <div className={reviewStyles.tableScore}>
            <Explained {...scoredTable(table)} />
          </div>
        </Dialog>
      )}
    </BoardSurface>
  );
}
