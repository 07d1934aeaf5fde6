import { Ellipsis, Trash2, TriangleAlert } from 'lucide-react';
import type { Assist } from '../../records';
import type { Damaged } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { DIFFICULTY_NAMES, listed, POOL_NAMES } from '../../words';
import { problemWords } from '../../words/problems';
import { Button, Icon, LinkButton, type IconName } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from '../shell/exportLibrary';
import { roundWords, rowTitle } from '../shell/rowWords';
import styles from './library.module.css';

const RESULTS: Record<Row['result'], [words: string, icon: IconName]> = {
  playing: ['In progress', 'railroad'],
  won: ['Won', 'vp'],
  lost: ['Lost', 'andrew'],
  shared: ['Shared victory', 'link'],
  resigned: ['Resigned', 'mission'],
};

const ASSIST_WORDS: Record<Assist, string> = {
  rewind: 'went back',
  repeat: 'deal played before',
  hint: 'hint',
  tile: 'Action Choice tile',
  guide: 'guide',
};

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** What a line says under its title, and what a search looks through. */
export function factsOf(row: Row): string[] {
  const [result] = RESULTS[row.result];
  if (row.kind === 'sheet') return [result, 'Played on a table'];
  const facts = [
    row.result === 'playing' ? roundWords(row) : result,
    DIFFICULTY_NAMES[row.difficulty],
    POOL_NAMES[row.pool],
  ];
  if (row.guest) facts.push('Not your game');
  else if (row.assisted.length > 0)
    facts.push(`Assisted: ${listed(row.assisted.map((mark) => ASSIST_WORDS[mark]))}`);
  return facts;
}

function DeleteButton({ title, onDelete }: { title: string; onDelete(): void }) {
  return (
    <Button tone="quiet" aria-label={`Delete ${title}`} onClick={onDelete}>
      <Trash2 size={18} />
    </Button>
  );
}

export function EntryLine({ row, onMore, onDelete }: { row: Row; onMore(): void; onDelete(): void }) {
  const title = rowTitle(row);
  const [result, ...facts] = factsOf(row);
  const playing = row.result === 'playing';
  const [verb, href] =
    row.kind === 'sheet'
      ? ['Open', ROUTES.pad(row.id)]
      : playing
        ? ['Resume', ROUTES.game(row.id)]
        : ['Review', ROUTES.review(row.id)];
  return (
    <li data-result={row.result}>
      <span className={styles.medal}>
        <Icon name={RESULTS[row.result][1]} />
      </span>
      <div className={styles.about}>
        <h2>{title}</h2>
        <p>
          <b>{result}</b> · {facts.join(' · ')} ·{' '}
          <time dateTime={row.updatedAt}>{when.format(new Date(row.updatedAt))}</time>
        </p>
      </div>
      <p className={styles.score}>
        You <b>{row.you.total}</b> : <b>{row.andrew.total}</b> Andrew
      </p>
      <div className={styles.actions}>
        <LinkButton tone={playing ? 'primary' : 'plain'} href={href} aria-label={`${verb} ${title}`}>
          {verb}
        </LinkButton>
        <Button tone="quiet" aria-label={`Rename, export or share ${title}`} onClick={onMore}>
          <Ellipsis size={18} />
        </Button>
        <DeleteButton title={title} onDelete={onDelete} />
      </div>
    </li>
  );
}

export function DamagedLine({ save, onDelete }: { save: Damaged; onDelete(): void }) {
  return (
    <li data-result="damaged">
      <span className={styles.medal}>
        <TriangleAlert size={20} />
      </span>
      <div className={styles.about}>
        <h2>Damaged save</h2>
        <p>{problemWords(save.problem)}</p>
      </div>
      <div className={styles.actions}>
        <Button onClick={() => exportEntry(save.id)}>Download</Button>
        <DeleteButton title="the damaged save" onDelete={onDelete} />
      </div>
    </li>
  );
}
