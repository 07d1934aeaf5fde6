import { select, t } from '@lingui/core/macro';
import { Ellipsis, Trash2, TriangleAlert } from 'lucide-react';
import { topicOfDamaged } from '../../store/library/damagedData';
import type { Damaged } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { momentWords } from '../../words/format';
import { POOL_NAMES } from '../../words/names';
import { problemWords } from '../../words/problems';
import { assistedWords, playerName, whoseGame } from '../../words/players';
import { Button, Icon, LinkButton } from '../kit';
import { exportEntry } from '../shell/exports';
import { levelWords, RESULT_LOOKS, roundWords, rowTitle, wayInto } from '../shell/rowWords';
import styles from './library.module.css';

/** What a line says under its title, and what a search looks through. */
export function factsOf(row: Row): string[] {
  const facts = [row.result === 'playing' ? roundWords(row) : RESULT_LOOKS[row.result].words];
  if (row.difficulty) facts.push(levelWords({ ...row, difficulty: row.difficulty }));
  if (row.kind === 'sheet') facts.push(row.difficulty ? t`With the box` : t`Played on a table`);
  else {
    facts.push(POOL_NAMES[row.pool]);
    if (row.guest) facts.push(whoseGame(row));
    const assisted = assistedWords(row);
    if (assisted) facts.push(assisted);
  }
  if (row.ownFigures) facts.push(t`Own figures`);
  return facts;
}

export function damagedTitle(id: string): string {
  const topic = topicOfDamaged(id);
  if (!topic) return t`Damaged save`;
  if (topic === 'box') return t`Damaged save of your box`;
  return topic.startsWith('game.') ? t`Damaged save of a review` : t`Damaged save of your practice`;
}

function DeleteButton({ label, onDelete }: { label: string; onDelete(): void }) {
  return (
    <Button tone="quiet" aria-label={label} onClick={onDelete}>
      <Trash2 size={18} />
    </Button>
  );
}

export function EntryLine({ row, onMore, onDelete }: { row: Row; onMore(): void; onDelete(): void }) {
  const title = rowTitle(row);
  const [result, ...facts] = factsOf(row);
  const { way, verb, href } = wayInto(row);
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
          <time dateTime={row.updatedAt}>{momentWords(new Date(row.updatedAt))}</time>
        </p>
      </div>
      {scored && (
        <p className={styles.score}>
          <span>{playerName(row.kind === 'game' ? row : {})}</span> <b>{row.you.total}</b> :{' '}
          <b>{row.andrew.total}</b> {t`Andrew`}
        </p>
      )}
      <div className={styles.actions}>
        <LinkButton
          tone={way === 'resume' ? 'primary' : 'plain'}
          href={href}
          aria-label={select(way, {
            resume: `Resume ${title}`,
            review: `Review ${title}`,
            watch: `Watch ${title}`,
            other: `Open ${title}`,
          })}
        >
          {verb}
        </LinkButton>
        <Button tone="quiet" aria-label={t`Rename, export or share ${title}`} onClick={onMore}>
          <Ellipsis size={18} />
        </Button>
        <DeleteButton label={t`Delete ${title}`} onDelete={onDelete} />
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
        <h2>{damagedTitle(save.id)}</h2>
        <p>{problemWords(save.problem)}</p>
      </div>
      <div className={styles.actions}>
        <Button onClick={() => exportEntry(save.id)}>{t`Download`}</Button>
        <DeleteButton label={t`Delete the damaged save`} onDelete={onDelete} />
      </div>
    </li>
  );
}
