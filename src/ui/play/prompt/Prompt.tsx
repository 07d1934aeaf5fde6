import type { ReactNode } from 'react';
import type { Table } from '../../../engine';
import { moveWords } from '../../../words';
import { promptWords, questionWords, warningWords } from '../../../words/table';
import { useSurface } from '../../board';
import { Button } from '../../kit';
import { lastInput } from '../../kit/lastInput';
import type { Pending, Play } from '../usePlay';
import { Choices } from './Choices';
import { Detail } from './Detail';
import styles from './prompt.module.css';

/** The bar along the bottom: words on the left, then buttons. */
export function PromptBar({
  words,
  detail,
  children,
}: {
  words: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <footer className={styles.prompt}>
      <div className={styles.words}>
        <p role="status" className={styles.sentence}>
          {words}
        </p>
        {detail}
      </div>
      {children}
    </footer>
  );
}

export const PromptButtons = ({ children }: { children: ReactNode }) => (
  <div className={styles.buttons}>{children}</div>
);

function Question({
  table,
  pending: { move, sale, forfeits, last },
  play,
}: {
  table: Table;
  pending: Pending;
  play: Play;
}) {
  const words = (
    <>
      {questionWords(table, move, sale)}
      {forfeits.length > 0 && <em> {warningWords(table, forfeits)}</em>}
    </>
  );
  const detail = <Detail table={table} about={last} move={move} />;
  return (
    <PromptBar words={words} detail={detail}>
      <PromptButtons>
        <Button tone="bar" onClick={play.cancel}>
          Cancel
        </Button>
        <Button tone="primary" data-confirm onClick={play.confirm}>
          {move.type === 'chooseAction'
            ? 'Confirm and turn his card'
            : move.type === 'done'
              ? 'End anyway'
              : sale > 0
                ? 'Sell and confirm'
                : 'Confirm'}
        </Button>
      </PromptButtons>
    </PromptBar>
  );
}

export function Prompt({ play }: { play: Play }) {
  const { table, highlighted } = useSurface();
  const { picks, pending, notice, next } = play;
  if (pending) return <Question table={table} pending={pending} play={play} />;

  const end = next.get('done')?.moves[0];
  const tile = picks.find((pick) => pick[0] === 'tile');
  const detail = notice ? (
    <p role="alert">
      <em>{notice}</em>
    </p>
  ) : tile ? (
    <Detail table={table} about={tile} />
  ) : null;
  return (
    <PromptBar words={promptWords(table, picks, [...next.values()])} detail={detail}>
      <Choices play={play} />
      <PromptButtons>
        {picks.length > 0 && (
          <Button tone="bar" data-cancel onClick={play.cancel}>
            Cancel
          </Button>
        )}
        {end && (
          <Button
            tone="primary"
            data-target="done"
            data-status="legal"
            data-highlighted={highlighted.has('done') || undefined}
            aria-keyshortcuts="E"
            onClick={() => play.touch(['done'], lastInput() === 'touch')}
          >
            {end.type === 'done' ? moveWords(table, end) : 'Keep these sides'}
          </Button>
        )}
      </PromptButtons>
    </PromptBar>
  );
}
