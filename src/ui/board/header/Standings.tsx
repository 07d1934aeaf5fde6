import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { memo, type ReactNode } from 'react';
import { ROUNDS } from '../../../engine';
import { ACTION_NAMES, dollars, roundName, signed, STEP_NAMES } from '../../../words';
import { Disk, Icon, type IconName } from '../../kit';
import { memoByValue } from '../memo';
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

const RoundHeading = memo(function RoundHeading({ round }: { round: number }) {
  return (
    <h1>
      {round === 0 ? (
        roundName(0)
      ) : (
        <Trans>
          Round {round}
          <small> of {ROUNDS}</small>
        </Trans>
      )}
    </h1>
  );
});

interface Props {
  /** The game is marked as assisted. */
  assisted?: boolean;
  /** More marks for beside the round, such as that of house rules. */
  signs?: ReactNode;
  onScore?(): void;
  children: ReactNode;
}

/** The bar along the top: the round, your purse, both scores, and whatever buttons it is given. */
export function Standings({ assisted, signs, onScore, children }: Props) {
  const { table, voice, pieceAt } = useSurface();
  const { round, step, turn, you } = table;
  const score = scoreOf(table);
  const [yourTotal, andrewsTotal] = [score.you.total, score.andrew.total];
  const [{ Name }, { vp }, { moves, study }] = [voice, you, turn];
  return (
    <header className={styles.header}>
      <div className={styles.round}>
        <RoundHeading round={round} />
        {assisted && (
          <b className={styles.assisted}>
            {t({ message: 'Assisted', comment: 'A mark on a game that was played with help.' })}
          </b>
        )}
        <span>
          {voice.who !== 'you' && (
            <>
              <b title={Name} className={styles.name}>
                {Name}
              </b>{' '}
              ·{' '}
            </>
          )}
          {turn.action && <b>{ACTION_NAMES[turn.action]} · </b>}
          {STEP_NAMES[step]}
        </span>
      </div>
      <div className={styles.signs}>{signs}</div>
      <div className={styles.purse}>
        <Holding icon="money" value={you.money} label={dollars(you.money)} />
        <Goods piece={pieceAt(['goods'])} goods={you.goods} />
        <Holding icon="vp" value={you.vp} label={t`${vp} VP on the track`} />
        {turn.moves > 0 && (
          <Holding
            icon="moves"
            value={turn.moves}
            label={plural(moves, { one: '# move left', other: '# moves left' })}
          />
        )}
        {turn.study > 0 && (
          <Holding icon="study" value={turn.study} label={plural(study, { other: '# study left' })} />
        )}
        {you.actionChoiceTile && <ActionChoiceTile piece={pieceAt(['choiceTile'])} />}
      </div>
      <button
        type="button"
        aria-label={t`${Name} ${yourTotal}, Andrew ${andrewsTotal}. Show the breakdown`}
        className={styles.score}
        disabled={!onScore}
        onClick={onScore}
      >
        <span title={Name} className={styles.name}>
          {Name}
        </span>
        <Disk holder="you" icon="vp" />
        <b>{signed(score.you.total, 'negative')}</b>
        <i>:</i>
        <b>{score.andrew.total}</b>
        <Disk holder="andrew" />
        <span>{t`Andrew`}</span>
      </button>
      <div className={styles.buttons}>{children}</div>
    </header>
  );
}
