import { t } from '@lingui/core/macro';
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
import { DamagedLine, damagedTitle, EntryLine, factsOf } from './EntryLine';
import { Files } from './Files';
import styles from './library.module.css';

const PAGE = 30;

const SHELVES = [
  { value: 'all', label: t({ message: 'All', context: 'games in the library' }) },
  { value: 'playing', label: t({ message: 'In progress', context: 'games in the library' }) },
  { value: 'finished', label: t({ message: 'Finished', context: 'games in the library' }) },
  { value: 'sheets', label: t({ message: 'Sheets', context: 'games in the library' }) },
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

const deletedWords = ({ title }: Deleted): string => t`Deleted “${title}”.`;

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
  const [shown, total] = [Math.min(limit, matching.length), matching.length];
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
    <Page title={t`Library`}>
      <PageTitle title={t`Library`}>
        {t`Your games are kept in this browser. Export them to keep them anywhere else.`}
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
              <h2>{t`The shelves are empty`}</h2>
              <p>
                {t`Every game that you start is kept here, move by move. You can also drop an exported file anywhere.`}
              </p>
              <LinkButton tone="primary" href={ROUTES.newGame}>
                {t`Start a game`}
              </LinkButton>
            </Card>
          )
        ) : (
          <Card>
            <div className={styles.filters}>
              <Choice
                hideLabel
                label={t`Show`}
                value={shelf}
                options={SHELVES}
                onChange={(value) => setShelf(value)}
              />
              <TextField
                label={t`Search`}
                value={search}
                onChange={({ target }) => setSearch(target.value)}
              />
            </div>
            <ul aria-label={t`Games and score sheets`} className={styles.list}>
              {matching.slice(0, limit).map((row) => (
                <EntryLine
                  key={row.id}
                  row={row}
                  onMore={() => setChosen(row)}
                  onDelete={() => remove(row.id, rowTitle(row))}
                />
              ))}
              {damaged.map((save) => (
                <DamagedLine
                  key={save.id}
                  save={save}
                  onDelete={() => remove(save.id, damagedTitle(save.id))}
                />
              ))}
            </ul>
            <div className={styles.more}>
              <p>{matching.length === 0 ? t`Nothing matches.` : t`Showing ${shown} of ${total}`}</p>
              {matching.length > limit && (
                <Button onClick={() => setLimit(limit + 2 * PAGE)}>{t`Show more`}</Button>
              )}
            </div>
          </Card>
        )}
        <Bin onRestore={({ id, ticket }) => restore({ id, undo: () => restoreEntry(ticket) })} />
        <div role="status" className={styles.toast}>
          {latest && (
            <>
              <p>{deletedWords(latest)}</p>
              <Button
                key={latest.id}
                tone="primary"
                // The button that had the focus is gone.
                ref={focus}
                onClick={() => restore(latest)}
              >
                {t`Undo`}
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
