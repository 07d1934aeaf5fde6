import { Download, Sheet } from 'lucide-react';
import { useState } from 'react';
import { deleteEntry } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { counted } from '../../words';
import { Button, Card, Choice, Icon, LinkButton, TextField } from '../kit';
import { ROUTES } from '../routes';
import { exportLibrary, exportResults } from '../shell/exportLibrary';
import { Loading } from '../shell/Loading';
import { OpenFile } from '../shell/OpenFile';
import { Page, PageTitle } from '../shell/Page';
import { useListing } from '../shell/useLibrary';
import { rowTitle } from '../shell/rowWords';
import screens from '../shell/screens.module.css';
import { EntryDialog } from './EntryDialog';
import { DamagedLine, EntryLine, factsOf } from './EntryLine';
import styles from './library.module.css';

const PAGE = 30;

const SHELVES = [
  { value: 'all', label: 'All' },
  { value: 'playing', label: 'In progress' },
  { value: 'finished', label: 'Finished' },
  { value: 'sheets', label: 'Sheets' },
] as const;

const shelfOf = (row: Row) =>
  row.kind === 'sheet' ? 'sheets' : row.result === 'playing' ? 'playing' : 'finished';

interface Deleted {
  id: string;
  title: string;
  restore(): Promise<void>;
}

export function LibraryScreen() {
  const listing = useListing();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]['value']>('all');
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [chosen, setChosen] = useState<Row>();
  const [deleted, setDeleted] = useState<Deleted[]>([]);
  const [exporting, setExporting] = useState(false);
  const [leftOut, setLeftOut] = useState(0);

  const { rows = [], damaged = [] } = listing ?? {};
  const wanted = search.trim().toLowerCase();
  const matching = rows.filter(
    (row) =>
      (shelf === 'all' || shelfOf(row) === shelf) &&
      (!wanted || [rowTitle(row), ...factsOf(row)].join(' ').toLowerCase().includes(wanted)),
  );
  const latest = deleted.at(-1);

  async function remove(id: string, title: string) {
    const restore = await deleteEntry(id);
    setDeleted((before) => [...before, { id, title, restore }]);
  }

  async function exportAll() {
    setExporting(true);
    setLeftOut(await exportLibrary().finally(() => setExporting(false)));
  }

  return (
    <Page title="Library">
      <PageTitle title="Library">
        Your games are kept in this browser. Export them to keep them anywhere else.
      </PageTitle>
      <div className={styles.library}>
        <div className={styles.files}>
          <OpenFile />
          <Button disabled={exporting || rows.length === 0} onClick={exportAll}>
            <Download size={16} />
            {exporting ? 'Exporting…' : 'Export the library'}
          </Button>
          <Button disabled={rows.length === 0} onClick={() => exportResults(rows)}>
            <Sheet size={16} />
            Results as CSV
          </Button>
        </div>
        {leftOut > 0 && (
          <p role="alert">
            The export leaves out {counted(leftOut, 'damaged save')}. Download each by itself.
          </p>
        )}
        {!listing ? (
          <Loading />
        ) : rows.length + damaged.length === 0 ? (
          <Card className={screens.invitation}>
            <Icon name="study" className={screens.emblem} />
            <h2>The shelves are empty</h2>
            <p>
              Every game that you start is kept here, move by move. You can also drop an exported file
              anywhere.
            </p>
            <LinkButton tone="primary" href={ROUTES.newGame}>
              Start a game
            </LinkButton>
          </Card>
        ) : (
          <Card>
            <div className={styles.filters}>
              <Choice
                hideLabel
                label="Show"
                value={shelf}
                options={SHELVES}
                onChange={(value) => setShelf(value)}
              />
              <TextField label="Search" value={search} onChange={({ target }) => setSearch(target.value)} />
            </div>
            <ul aria-label="Games and score sheets" className={styles.list}>
              {matching.slice(0, limit).map((row) => (
                <EntryLine
                  key={row.id}
                  row={row}
                  onMore={() => setChosen(row)}
                  onDelete={() => remove(row.id, rowTitle(row))}
                />
              ))}
              {damaged.map((save) => (
                <DamagedLine key={save.id} save={save} onDelete={() => remove(save.id, 'Damaged save')} />
              ))}
            </ul>
            <div className={styles.more}>
              <p>
                {matching.length === 0
                  ? 'Nothing matches.'
                  : `Showing ${Math.min(limit, matching.length)} of ${matching.length}`}
              </p>
              {matching.length > limit && (
                <Button onClick={() => setLimit(limit + 2 * PAGE)}>Show more</Button>
              )}
            </div>
          </Card>
        )}
        <div role="status" className={styles.toast}>
          {latest && (
            <>
              <p>Deleted “{latest.title}”.</p>
              <Button
                key={latest.id}
                tone="primary"
                // The button that had the focus is gone.
                ref={focus}
                onClick={() => {
                  setDeleted(deleted.slice(0, -1));
                  void latest.restore();
                }}
              >
                Undo
              </Button>
            </>
          )}
        </div>
      </div>
      {chosen && <EntryDialog row={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}

const focus = (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true });
