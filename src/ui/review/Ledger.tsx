import { select, t } from '@lingui/core/macro';
import { ChevronRight } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { type Score, type ScoreItem, type ScoreLine, type Sheet } from '../../engine';
import type { Played } from '../../records';
import { LINE_NAMES, signed } from '../../words';
import { EMPTY_LINE_WORDS, itemWords, welfareWords } from '../../words/items';
import { networkIn } from '../../words/near';
import type { Voice } from '../../words/voice';
import { Disk } from '../kit';
import { ROUTES } from '../routes';
import { ConnectionTable } from './ConnectionTable';
import type { Player } from './highlights';
import styles from './ledger.module.css';
import { TrackSources } from './TrackSources';
import { sideName, useVoice } from './voice';

/** An open line, and the one of its items that is picked out. */
export interface Focus {
  player: Player;
  line: ScoreLine;
  item?: number;
}

export const itemsIn = (score: Score, { player, line }: Focus): ScoreItem[] =>
  score[player].items.filter((item) => item.line === line).sort((a, b) => b.vp - a.vp);

const isAssumed = ({ cause }: ScoreItem) => cause.kind === 'tabSpace' && cause.assumed;

const Assumed = () => (
  <small className={styles.assumed}>
    {t({ message: 'assumed', comment: 'A figure that no source showed.' })}
  </small>
);

/** Opening a row closes the one before, which can pull this one off the screen. */
const keptInView =
  (act: () => void) =>
  ({ currentTarget }: MouseEvent) => {
    act();
    requestAnimationFrame(() => currentTarget.scrollIntoView?.({ block: 'nearest' }));
  };

interface EntryProps {
  name: ReactNode;
  sum: string;
  value: string;
  picked: boolean;
  onPick(): void;
}

/** A row that lights something on the board. */
export function LedgerEntry({ name, sum, value, picked, onPick }: EntryProps) {
  return (
    <button type="button" aria-pressed={picked} className={styles.entry} onClick={keptInView(onPick)}>
      <b>{name}</b> <span>{sum}</span> <strong>{value}</strong>
    </button>
  );
}

interface Props {
  sheet: Sheet;
  score: Score;
  game?: Played;
  player: Player;
  focus: Focus | null;
  onFocus(focus: Focus | null): void;
  /** Drawn under the picked item, or at the end of the open line. */
  board?: ReactNode;
}

const hisDonationsWords = ({ who, name }: Voice): string =>
  select(who, {
    you: 'His donations count your Company, not his own pieces.',
    other: `His donations count ${name}’s Company, not his own pieces.`,
  });

const paymentRuleWords = ({ who, name }: Voice): string =>
  select(who, {
    you: 'The sale and payments are those that score you most and, among those, leave Andrew least.',
    other: `The sale and payments are those that score ${name} most and, among those, leave Andrew least.`,
  });

const scoreLabel = (player: Player, { who, Name }: Voice): string =>
  player === 'andrew' ? t`Andrew’s score` : select(who, { you: 'Your score', other: `${Name}’s score` });

function Items({ sheet, score, game, focus, onFocus, board }: Props & { focus: Focus }) {
  const voice = useVoice();
  const items = itemsIn(score, focus);
  const welfare = focus.line === 'donations' ? welfareWords(sheet, score.welfare, voice) : [];
  return (
    <div className={styles.items}>
      {items.length === 0 && <p>{EMPTY_LINE_WORDS[focus.line]}</p>}
      {focus.player === 'andrew' && focus.line === 'donations' && items.length > 0 && (
        <p>{hisDonationsWords(voice)}</p>
      )}
      {items.map((item, index) => {
        const [name, sum] = itemWords(sheet, item);
        const picked = focus.item === index;
        return (
          <div key={index}>
            <LedgerEntry
              name={
                <>
                  {name} {isAssumed(item) && <Assumed />}
                </>
              }
              sum={sum}
              value={signed(item.vp, 'negative')}
              picked={picked}
              onPick={() => onFocus({ ...focus, item: picked ? undefined : index })}
            />
            {picked && board}
          </div>
        );
      })}
      {focus.line === 'track' && game && <TrackSources game={game} />}
      {items.some(isAssumed) && (
        <p>
          {t`No source showed the figures marked “assumed”.`}{' '}
          <a href={ROUTES.box}>{t`Check them against your box.`}</a>
        </p>
      )}
      {welfare.length > 0 && (
        <p>
          <b>{t`Welfare.`}</b> {welfare.join(' ')} {paymentRuleWords(voice)}
        </p>
      )}
      {focus.line === 'connections' && items.every(({ cause }) => cause.kind === 'network') && (
        <ConnectionTable game={sheet} network={networkIn(score, focus.player)} />
      )}
      {focus.item === undefined && board}
    </div>
  );
}

/** One side's breakdown, in which a line opens into its items. */
export function Ledger(props: Props) {
  const { score, player, focus, onFocus } = props;
  const voice = useVoice();
  return (
    <section aria-label={scoreLabel(player, voice)} className={styles.ledger}>
      <p data-player={player} className={styles.total}>
        <Disk holder={player} icon="vp" />
        {sideName(player, voice)} <b data-total={player}>{score[player].total}</b>
      </p>
      {(Object.entries(score[player].lines) as [ScoreLine, number][]).map(([line, vp]) => {
        const open = focus?.player === player && focus.line === line;
        return (
          <div key={line}>
            <button
              type="button"
              aria-expanded={open}
              data-zero={vp === 0 || undefined}
              className={styles.line}
              onClick={keptInView(() => onFocus(open ? null : { player, line }))}
            >
              <ChevronRight size={15} />
              {LINE_NAMES[line]} {itemsIn(score, { player, line }).some(isAssumed) && <Assumed />}
              <i /> <b data-line={`${player}:${line}`}>{vp}</b>
            </button>
            {open && <Items {...props} focus={focus} />}
          </div>
        );
      })}
    </section>
  );
}
