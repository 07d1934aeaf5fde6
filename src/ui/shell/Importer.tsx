import { useState } from 'react';
import type { GameRecord, Scorable } from '../../records';
import { practiseFrom } from '../../store/library/starting';
import { importItems, readFile, type Imported, type Reading } from '../../store/library/importing';
import { isFinished } from '../../store/library/stored';
import { counted } from '../../words';
import { itemPlaceName, problemWords } from '../../words/problems';
import { Button, Dialog } from '../kit';
import { go, ROUTES } from '../routes';
import { useOpening } from './opening';
import styles from './shell.module.css';
import { useOnce } from './useOnce';

const SHOWN_PROBLEMS = 5;

const OUTCOMES: Record<Imported['outcome'], string> = {
  added: 'added',
  extended: 'brought up to date',
  same: 'already in your library',
  behind: 'already in your library, with more moves',
  beside: 'kept beside a version that differs',
};

type Stage =
  | { at: 'working'; label?: string; done?: number; total?: number }
  | { at: 'refused'; message: string }
  | { at: 'faulty'; reading: Reading }
  | { at: 'reported'; lines: string[]; route: string; onward: string; shorter?: GameRecord };

function routeOf(item: Scorable, id: string): string {
  if (item.kind === 'sheet') return ROUTES.pad(id);
  return isFinished(item.game) ? ROUTES.review(id) : ROUTES.game(id);
}

function reportOf(results: Imported[]): string[] {
  const lines = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const count = results.filter((result) => result.outcome === outcome).length;
    return count > 0 ? `${count} ${words}.` : [];
  });
  return lines.length > 0 ? lines : ['This library is empty.'];
}

/** Reads one file into the library, and says what became of it. */
export default function Importer({ file, onDone }: { file: File; onDone(): void }) {
  const [stage, setStage] = useState<Stage>({ at: 'working' });
  const [hidden, setHidden] = useState(false);
  const progress = (label: string) => (done: number, total: number) => {
    if (total > 1) setStage({ at: 'working', label, done, total });
  };

  function leaveFor(route: string) {
    go(route);
    onDone();
  }

  async function keep(items: Scorable[], library: boolean) {
    setStage({ at: 'working' });
    progress('Saving')(0, items.length);
    useOpening.setState({ saving: true });
    const results = await importItems(items, progress('Saving')).finally(() =>
      useOpening.setState({ saving: false }),
    );
    const [[item], [result]] = [items, results];
    if (library || !item || !result)
      return setStage({
        at: 'reported',
        lines: reportOf(results),
        route: ROUTES.library,
        onward: 'See the library',
      });
    const route = routeOf(item, result.id);
    if (result.outcome !== 'behind') return leaveFor(route);
    const lines = ['Your library already has this game with more moves, so it was left as it is.'];
    const shorter = item.kind === 'game' ? item.game.record : undefined;
    setStage({ at: 'reported', lines, route, onward: 'Open the game', shorter });
  }

  const fail = (error: Error) => setStage({ at: 'refused', message: error.message });

  async function read() {
    const reading = await readFile(file, progress('Checking'));
    if (!reading.ok) setStage({ at: 'refused', message: problemWords(reading.error) });
    else if (reading.value.problems.length > 0) setStage({ at: 'faulty', reading: reading.value });
    else await keep(reading.value.items, reading.value.library);
  }
  useOnce(() => read().catch(fail));

  if (stage.at === 'working') {
    if (!stage.label || hidden) return null;
    return (
      <Dialog key="working" title="Importing" onClose={() => setHidden(true)}>
        <label className={styles.stack}>
          {stage.label} {stage.done} of {stage.total}
          <progress value={stage.done} max={stage.total} />
        </label>
      </Dialog>
    );
  }

  const { library = false, items = [], problems = [] } = stage.at === 'faulty' ? stage.reading : {};
  const upTo = library ? undefined : problems[0]?.upTo;
  const lines =
    stage.at === 'reported'
      ? stage.lines
      : stage.at === 'refused'
        ? [stage.message]
        : problems.slice(0, SHOWN_PROBLEMS).map(({ place, problem }) => {
            const [{ move }, message] = [problem, problemWords(problem)];
            const cause = move === undefined ? message : `Move ${move + 1} cannot be played. ${message}`;
            return library ? `${itemPlaceName(place)}: ${cause}` : cause;
          });
  if (problems.length > SHOWN_PROBLEMS) lines.push(`And ${problems.length - SHOWN_PROBLEMS} more.`);

  const shorter = stage.at === 'reported' && stage.shorter;
  const actions = (
    <>
      {shorter && (
        <Button
          onClick={async () => leaveFor(ROUTES.game(await practiseFrom(shorter, shorter.moves.length)))}
        >
          Practise from the file
        </Button>
      )}
      {stage.at === 'reported' && (
        <Button tone="primary" onClick={() => leaveFor(stage.route)}>
          {stage.onward}
        </Button>
      )}
      {upTo && (
        <Button tone="primary" onClick={() => keep([{ kind: 'game', game: upTo }], false).catch(fail)}>
          Open the game up to that move
        </Button>
      )}
      {items.length > 0 && (
        <Button tone="primary" onClick={() => keep(items, true).catch(fail)}>
          Import the {counted(items.length, 'sound record')}
        </Button>
      )}
      <Button onClick={onDone}>{upTo || items.length > 0 ? 'Cancel' : 'OK'}</Button>
    </>
  );
  const reported = stage.at === 'reported';
  return (
    <Dialog title={reported ? 'File read' : 'The file was not opened'} onClose={onDone} actions={actions}>
      <div className={styles.stack}>
        <b>{file.name}</b>
        <div role={reported ? 'status' : 'alert'} className={styles.stack}>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {!reported && <p>Nothing in your library has changed.</p>}
      </div>
    </Dialog>
  );
}
