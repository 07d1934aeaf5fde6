import { ArrowLeft } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { viewOf, type Target } from '../../engine';
import type { GameRecord } from '../../records';
import { framesOf, lastFrame, lastOwnMove, type Frame } from '../../store/game/frames';
import { practiseFrom } from '../../store/library/starting';
import { useSettings } from '../../store/settings';
import { moveWords } from '../../words';
import { logEntries, roundEvents } from '../../words/table';
import { Board, BoardSurface, panesHolding, Standings, usePanes } from '../board';
import { Button, Dialog } from '../kit';
import { touchesFor } from '../play/paths';
import { go, goBack, rewrite, ROUTES } from '../routes';
import { useTitle } from '../shell/useTitle';
import { Explained } from './Explained';
import styles from './replay.module.css';
import { ReplayControls } from './ReplayControls';
import reviewStyles from './review.module.css';
import { scoredTable } from './scored';
import { VoiceContext, voiceFor } from './voice';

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
    const remember = () => location.hash.startsWith(ROUTES.replay(id)) && rewrite(ROUTES.replay(id, at));
    const timer = setTimeout(remember, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, at]);

  async function playOn() {
    setStarting(true);
    go(ROUTES.game(await practiseFrom(record, at)));
  }

  const voice = voiceFor(record);
  const header = (
    <Standings onScore={() => setScoring(true)}>
      <Button
        tone="bar"
        aria-label="Back"
        onClick={({ currentTarget }) =>
          id ? goBack(ROUTES.review(id)) : currentTarget.closest('dialog')?.close()
        }
      >
        <ArrowLeft size={18} /> <span>Back</span>
      </Button>
    </Standings>
  );
  const panel = (
    <p role="status" aria-label="This move" className={styles.told}>
      {told.map(({ by, text }, index) => (
        <span key={index} data-by={by}>
          {text}{' '}
        </span>
      ))}
    </p>
  );
  const footer = (
    <ReplayControls frames={all} at={at} onMove={setAt}>
      <Button tone="primary" disabled={starting || table.step === 'over'} onClick={playOn}>
        Play on from here
      </Button>
    </ReplayControls>
  );

  return (
    <BoardSurface
      table={table}
      recent={recent}
      highlighted={touched}
      player={voice.own ? undefined : voice.Name}
    >
      <Board
        frames={frames}
        animate={animate}
        panes={{ ...panes, wanted: [] }}
        header={header}
        footer={footer}
        panel={panel}
      />
      {scoring && (
        <Dialog wide title="The score at this point" onClose={() => setScoring(false)}>
          <div className={reviewStyles.tableScore}>
            <VoiceContext value={voice}>
              <Explained {...scoredTable(table)} />
            </VoiceContext>
          </div>
        </Dialog>
      )}
    </BoardSurface>
  );
}
