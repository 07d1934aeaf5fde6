import { useEffect, useRef, useState } from 'react';
import { deleteEntry, restoreEntry } from '../../store/library/bin';
import type { Row } from '../../store/library/stored';
import { Button, Card, Choice, Icon, LinkButton, TextField } from '../kit';
import { ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { Unreadable } from '../shell/Unreadable';
import { useListing } from '../shell/useLibrary';
import { rowTitle } from '../shell/rowWords';
import screens from '../shell/screens.module.css';
import { Bin } from './Bin';
import { EntryDialog } from './EntryDialog';
import { DamagedLine, EntryLine, factsOf } from './EntryLine';
import { Files } from './Files';
import styles from './library.module.css';

const PAGE = 30;

const SHELVES = [
  { value: 'all', label: 'All' },
  { value: 'playing', label: 'In progress' },
  { value: 'finished', label: 'Finished' },
  { value: 'sheets', label: 'Sheets' },
] as const;

const isOn = (shelf: string, { kind, result }: Row): boolean =>
  shelf === 'all' ||
  (shelf === 'sheets' ? kind === 'sheet' : (result === 'playing') === (shelf === 'playing'));

/** Case, accents and the kind of apostrophe make no difference to a search. */
const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

function hasWords(row: Row, words: string[]): boolean {
  const text = plain([rowTitle(row), ...factsOf(row)].join(' '));
  return words.every((word) => text.includes(word));
}

interface Deleted {
  id: string;
  title: string;
  undo(): Promise<string | undefined>;
}

export function LibraryScreen() {
  const listing = useListing();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]['value']>('all');
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [chosen, setChosen] = useState<Row>();
  const [deleted, setDeleted] = useState<Deleted[]>([]);
  const [restored, setRestored] = useState<{ id?: string }>();
  const list = useRef<HTMLDivElement>(null);
  const focused = useRef(restored);

  const { rows = [], damaged = [], unreadable } = listing ?? {};
  const words = plain(search).match(/\S+/g);
  const matching = rows.filter((row) => isOn(shelf, row) && (!words || hasWords(row, words)));
  const latest = deleted.at(-1);

  // The button that was pressed is gone, so the focus goes to what came back, or to the list until that is drawn.
  useEffect(() => {
    if (focused.current === restored) return;
    const lines = [...(list.current?.querySelectorAll<HTMLElement>('li[data-id]') ?? [])];
    const control = lines
      .find(({ dataset }) => dataset.id === restored?.id)
      ?.querySelector<HTMLElement>('a, button');
    if (control || listing?.rows.some(({ id }) => id === restored?.id)) focused.current = restored;
    (control ?? list.current)?.focus();
  }, [restored, listing]);

  async function remove(id: string, title: string) {
    const undo = await deleteEntry(id);
    focused.current = restored;
    setDeleted((before) => [...before, { id, title, undo }]);
  }

  async function restore({ id, undo }: Omit<Deleted, 'title'>) {
    setDeleted((before) => before.filter((each) => each.id !== id));
    setRestored({ id: await undo() });
  }

  return (
    <Page title="Library">
      <PageTitle title="Library">
        Your games are kept in this browser. Export them to keep them anywhere else.
      </PageTitle>
      <div ref={list} tabIndex={-1} className={styles.library}>
        <Files listing={listing} />
        {unreadable && <Unreadable />}
        {!listing ? (
          <Loading />
        ) : rows.length + damaged.length === 0 ? (
          !unreadable && (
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
          )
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
        <Bin onRestore={({ id, ticket }) => restore({ id, undo: () => restoreEntry(ticket) })} />
        <div role="status" className={styles.toast}>
          {latest && (
            <>
              <p>Deleted “{latest.title}”.</p>
              <Button
                key={latest.id}
                tone="primary"
                // The button that had the focus is gone.
                ref={focus}
                onClick={() => restore(latest)}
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
