import { memo, type ReactNode } from 'react';
import { ROUNDS } from '../../../engine';
import { ACTION_NAMES, counted, signed, STEP_NAMES } from '../../../words';
import { Disk, Icon, type IconName } from '../../kit';
import { memoByValue } from '../memoByValue';
import { Piece } from '../Piece';
import { scoreOf } from '../scoreOf';
import { useSurface, type PieceState } from '../surface';
import styles from './header.module.css';

const Holding = memo(function Holding({
  icon,
  value,
  label,
}: {
  icon: IconName;
  value: number;
  label: string;
}) {
  return (
    <span role="img" aria-label={label} title={label} data-holding={icon} className={styles.holding}>
      <Icon name={icon} />
      <b key={value}>{signed(value, 'negative')}</b>
    </span>
  );
});

const Goods = memoByValue(function Goods({ piece, goods }: { piece: PieceState; goods: number }) {
  return (
    <Piece piece={piece} className={styles.holding} data-holding="goods">
      <Icon name="goods" />
      <b key={goods}>{goods}</b>
    </Piece>
  );
});

const ActionChoiceTile = memoByValue(function ActionChoiceTile({ piece }: { piece: PieceState }) {
  return (
    <Piece piece={piece} className={styles.holding}>
      <Icon name="any" />
    </Piece>
  );
});

interface Props {
  /** The game is marked as assisted. */
  assisted?: boolean;
  onScore?(): void;
  children: ReactNode;
}

/** The bar along the top: the round, your purse, both scores, and whatever buttons it is given. */
export function Standings({ assisted, onScore, children }: Props) {
  const { table, voice, pieceAt } = useSurface();
  const { round, step, turn, you } = table;
  const score = scoreOf(table);
  return (
    <header className={styles.header}>
      <div className={styles.round}>
        <h1>
          {round === 0 ? 'Setup' : `Round ${round}`}
          {round > 0 && <small> of {ROUNDS}</small>}
        </h1>
        {assisted && <b className={styles.assisted}>Assisted</b>}
        <span>
          {!voice.own && <b>{voice.Name} · </b>}
          {turn.action && <b>{ACTION_NAMES[turn.action]} · </b>}
          {STEP_NAMES[step]}
        </span>
      </div>
      <div className={styles.purse}>
        <Holding icon="money" value={you.money} label={`$${you.money}`} />
        <Goods piece={pieceAt(['goods'])} goods={you.goods} />
        <Holding icon="vp" value={you.vp} label={`${you.vp} VP on the track`} />
        {turn.moves > 0 && (
          <Holding icon="moves" value={turn.moves} label={`${counted(turn.moves, 'move')} left`} />
        )}
        {turn.study > 0 && <Holding icon="study" value={turn.study} label={`${turn.study} study left`} />}
        {you.actionChoiceTile && <ActionChoiceTile piece={pieceAt(['choiceTile'])} />}
      </div>
      <button
        type="button"
        aria-label={`${voice.Name} ${score.you.total}, Andrew ${score.andrew.total}. Show the breakdown`}
        className={styles.score}
        disabled={!onScore}
        onClick={onScore}
      >
        <span>{voice.Name}</span>
        <Disk holder="you" icon="vp" />
        <b>{signed(score.you.total, 'negative')}</b>
        <i>:</i>
        <b>{score.andrew.total}</b>
        <Disk holder="andrew" />
        <span>Andrew</span>
      </button>
      <div className={styles.buttons}>{children}</div>
    </header>
  );
}
