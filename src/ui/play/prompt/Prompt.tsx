import { t } from '@lingui/core/macro';
import { use, type ReactNode } from 'react';
import { keyOf, type MoveType, type Table } from '../../../engine';
import { dollars, moveWords } from '../../../words';
import { promptWords, questionWords, shopWords, warningWords } from '../../../words/table';
import { StandInsContext, useSurface } from '../../board';
import { AmountView, Button } from '../../kit';
import { lastInput } from '../../kit/lastInput';
import type { Pending, Play } from '../usePlay';
import { Choices } from './Choices';
import { Detail } from './Detail';
import styles from './prompt.module.css';
import { Shop } from './Shop';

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

function yesWords({ moves: [move], sale }: Pending, inTrial: boolean): string {
  if (move.type === 'chooseAction')
    return inTrial ? t`Confirm and turn a stand-in` : t`Confirm and turn his card`;
  if (move.type === 'done') return t`End anyway`;
  return sale > 0 ? t`Sell and confirm` : t`Confirm`;
}

function Question({ table, pending, play }: { table: Table; pending: Pending; play: Play }) {
  const { moves, sale, forfeits, last } = pending;
  const inTrial = use(StandInsContext) !== null;
  const givesUp = forfeits.length > 0;
  const words = (
    <>
      {questionWords(table, moves, sale)}
      {givesUp && <em> {warningWords(table, forfeits)}</em>}
    </>
  );
  const cost = play.runs.get(keyOf(last))?.cost;
  const detail = cost ? (
    <p>
      <AmountView amount={cost} sign="−" />
    </p>
  ) : (
    <Detail table={table} about={last} move={moves[0]} />
  );
  return (
    <PromptBar words={words} detail={detail}>
      <PromptButtons>
        <Button tone={givesUp ? 'primary' : 'bar'} onClick={play.cancel}>
          {t`Cancel`}
        </Button>
        <Button tone={givesUp ? 'bar' : 'primary'} data-confirm onClick={play.confirm}>
          {yesWords(pending, inTrial)}
        </Button>
      </PromptButtons>
    </PromptBar>
  );
}

/** Ending a step gives up none of these. */
const KEEPS: MoveType[] = ['done', 'sellGoods', 'switchAction', 'chooseStart', 'chooseTabs'];

const END_WORDS: Partial<Record<MoveType, string>> = {
  chooseStart: t`Buy this start`,
  chooseTabs: t`Keep these sides`,
};

/** The buttons that go on: activating everyone, and ending the step. That is prominent only when nothing else is left. */
function Onward({ play: { next, runs, touchable, touch } }: { play: Play }) {
  const { table, highlighted } = useSurface();
  const end = next.get('done')?.moves[0];
  const everyone = runs.get('activateAll');
  const price = dollars(everyone?.cost.money ?? 0);
  // Until a hint's start or sides are picked, the button would confirm others.
  const drafted = [...highlighted].every(
    (key) => !/^(start|side):/.test(key) || touchable.statusOf(key) === 'picked',
  );
  const more = [...next.values()].some(({ moves }) => moves.some(({ type }) => !KEEPS.includes(type)));
  return (
    <>
      {everyone && (
        <Button
          tone="primary"
          data-target="activateAll"
          data-status={touchable.statusOf('activateAll')}
          onClick={() => touch(['activateAll'], lastInput() === 'touch')}
        >
          {everyone.cost.money ? t`Activate all, ${price}` : t`Activate all, free`}
        </Button>
      )}
      {end && (
        <Button
          tone={more ? 'bar' : 'primary'}
          data-once
          data-target="done"
          data-status="legal"
          data-highlighted={(highlighted.has('done') && drafted) || undefined}
          aria-keyshortcuts="E"
          onClick={() => touch(['done'], lastInput() === 'touch')}
        >
          {END_WORDS[end.type] ?? moveWords(table, end)}
        </Button>
      )}
    </>
  );
}

export function Prompt({ play }: { play: Play }) {
  const { table } = useSurface();
  const { picks, pending, notice, next, draft } = play;
  if (pending) return <Question table={table} pending={pending} play={play} />;

  const shopping = table.step === 'start';
  const tile = picks.find((pick) => pick[0] === 'tile');
  const detail = notice ? (
    <p role="alert">
      <em>{notice}</em>
    </p>
  ) : (
    tile && <Detail table={table} about={tile} />
  );
  return (
    <PromptBar
      words={shopping ? shopWords(draft.start) : promptWords(table, picks, [...next.values()])}
      detail={detail}
    >
      {shopping ? <Shop play={play} /> : <Choices play={play} />}
      <PromptButtons>
        {picks.length > 0 && (
          <Button tone="bar" data-cancel onClick={play.cancel}>
            {t`Cancel`}
          </Button>
        )}
        <Onward play={play} />
      </PromptButtons>
    </PromptBar>
  );
}
