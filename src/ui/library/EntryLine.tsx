import { Ellipsis, Trash2, TriangleAlert } from 'lucide-react';
import type { Assist } from '../../records';
import type { Damaged } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { DIFFICULTY_NAMES, listed, POOL_NAMES } from '../../words';
import { problemWords } from '../../words/problems';
import { playerName, whoseGame } from '../../words/players';
import { Button, Icon, LinkButton } from '../kit';
import { exportEntry } from '../shell/exports';
import { RESULT_LOOKS, roundWords, rowTitle, timeFormat, wayInto } from '../shell/rowWords';
import styles from './library.module.css';

const ASSIST_WORDS: Record<Assist, string> = {
  rewind: 'went back',
  repeat: 'deal played before',
  hint: 'hint',
  tile: 'Action Choice tile',
  guide: 'guide',
};

/** What a line says under its title, and what a search looks through. */
export function factsOf(row: Row): string[] {
  const facts = [row.result === 'playing' ? roundWords(row) : RESULT_LOOKS[row.result].words];
  if (row.difficulty) facts.push(DIFFICULTY_NAMES[row.difficulty]);
  if (row.kind === 'sheet') facts.push(row.difficulty ? 'With the box' : 'Played on a table');
  else {
    facts.push(POOL_NAMES[row.pool]);
    if (row.guest) facts.push(whoseGame(row));
    else if (row.assisted.length > 0)
      facts.push(`Assisted: ${listed(row.assisted.map((mark) => ASSIST_WORDS[mark]))}`);
  }
  if (row.ownFigures) facts.push('Own figures');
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
  const { verb, href } = wayInto(row);
  // The companion knows nothing of your score until the game is on the pad.
  const scored = row.kind === 'game' || row.round === undefined;
  return (
    <li data-id={row.id} data-result={row.result}>
      <span className={styles.medal}>
        <Icon name={RESULT_LOOKS[row.result].icon} />
      </span>
      <div className={styles.about}>
        <h2>{title}</h2>
        <p>
          <b>{result}</b> · {facts.join(' · ')} ·{' '}
          <time dateTime={row.updatedAt}>{timeFormat.format(new Date(row.updatedAt))}</time>
        </p>
      </div>
      {scored && (
        <p className={styles.score}>
          <span>{row.kind === 'game' ? playerName(row) : 'You'}</span> <b>{row.you.total}</b> :{' '}
          <b>{row.andrew.total}</b> Andrew
        </p>
      )}
      <div className={styles.actions}>
        <LinkButton
          tone={verb === 'Resume' ? 'primary' : 'plain'}
          href={href}
          aria-label={`${verb} ${title}`}
        >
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
    <li data-id={save.id} data-result="damaged">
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
