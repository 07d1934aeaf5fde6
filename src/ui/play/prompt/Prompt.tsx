import type { MouseEvent, ReactNode } from 'react';
import { reveals, type Table } from '../../../engine';
import { forfeitWords, listed, moveWords } from '../../../words';
import { Button } from '../../kit';
import { Detail } from '../../board/extras';
import { lastInput } from '../../kit/lastInput';
import { useSurface } from '../../board/touch/surface';
import type { Pending, Play } from '../usePlay';
import { AndrewSummary } from './AndrewSummary';
import { Choices } from './Choices';
import styles from './prompt.module.css';
import { sentence } from './sentence';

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

/** The second click of a double click must not turn a card. */
const guarded = (irreversible: boolean, act: () => void) => (event: MouseEvent) => {
  if (!irreversible || event.detail !== 2 || lastInput() !== 'mouse') act();
};

function Question({
  table,
  pending: { move, sale, forfeits, last },
  play,
}: {
  table: Table;
  pending: Pending;
  play: Play;
}) {
  const action = moveWords(table, move);
  const words = (
    <>
      {sale > 0
        ? `Sell ${sale} goods, and ${action.charAt(0).toLowerCase()}${action.slice(1)}?`
        : `${action}?`}
      {forfeits.length > 0 && (
        <em> This gives up {listed(forfeits.map((forfeit) => forfeitWords(table, forfeit)))}.</em>
      )}
    </>
  );
  const detail = <Detail table={table} about={last} move={move} />;
  return (
    <PromptBar words={words} detail={detail}>
      <PromptButtons>
        <Button tone="bar" onClick={play.cancel}>
          Cancel
        </Button>
        <Button tone="primary" data-confirm onClick={guarded(reveals(table, move), play.confirm)}>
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
  ) : (
    <AndrewSummary />
  );
  return (
    <PromptBar words={sentence(table, picks, next)} detail={detail}>
      <Choices next={next} started={picks.length > 0} />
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
            data-highlighted={highlighted?.has('done') || undefined}
            aria-keyshortcuts="E"
            onClick={guarded(reveals(table, end), () => play.touch(['done'], lastInput() === 'touch'))}
          >
            {end.type === 'done' ? moveWords(table, end) : 'Keep these sides'}
          </Button>
        )}
      </PromptButtons>
    </PromptBar>
  );
}
