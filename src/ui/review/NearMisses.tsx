import { plural, select, t } from '@lingui/core/macro';
import { useState } from 'react';
import { roomOf, type BoardTarget, type Table } from '../../engine';
import { wasWithinReach, type NearMiss } from '../../engine/scoring/near';
import { purseAfter } from '../../engine/scoring/nearPrice';
import { signed } from '../../words';
import { missWords, priceWords, swingWords, turnWords } from '../../words/near';
import type { Voice } from '../../words/voice';
import { Card } from '../kit';
import { Fold } from './Fold';
import { HighlightedBoard } from './HighlightedBoard';
import { piecesOf } from './highlights';
import { LedgerEntry } from './Ledger';
import styles from './review.module.css';
import type { Scored } from './scored';
import { useVoice } from './voice';

const MOST_SHOWN = 3;

function piecesFor(table: Table, { change, score }: NearMiss): BoardTarget[] {
  switch (change.kind) {
    case 'site':
      return [['site', change.city, change.site]];
    case 'level':
      return [['track', change.region, change.space]];
    case 'tab':
      return [['tab', change.project, change.space]];
    case 'donation':
      return score.you.items.flatMap(({ cause }) =>
        cause.kind === 'donation' && cause.donation === change.donation ? piecesOf(table, 'you', cause) : [],
      );
    case 'employee': {
      const room = change.department && roomOf(table, change.department);
      return room ? [['room', room.cell]] : [];
    }
  }
}

/** A donation is drawn as made, so that its tile shows what it would score. */
function tableWith(table: Table, { change, price, lack }: NearMiss): Table {
  if (change.kind !== 'donation') return table;
  const { you } = table;
  const donations = [...you.donations, change.donation];
  return { ...table, you: { ...you, donations, ...(!lack && purseAfter(you, price)) } };
}

function totalsWords({ score }: NearMiss, { who, name }: Voice): string {
  const [total, andrewTotal] = [score.you.total, score.andrew.total];
  return select(who, {
    you: `With it: you ${total}, Andrew ${andrewTotal}`,
    other: `With it: ${name} ${total}, Andrew ${andrewTotal}`,
  });
}

interface Props extends Scored {
  misses: readonly NearMiss[];
  playing: boolean;
}

/** The few that could have been made, and the rest folded. A press on one shows it on the board. */
export function NearMisses({ table, score, rebuilt, misses, playing }: Props) {
  const voice = useVoice();
  const [picked, setPicked] = useState<NearMiss>();
  const few = misses.filter(wasWithinReach).slice(0, MOST_SHOWN);
  const others = misses.filter((miss) => !few.includes(miss));
  const count = others.length;

  const entry = (miss: NearMiss, index: number) => (
    <li key={index}>
      <LedgerEntry
        name={
          <>
            {missWords(table, score, miss, playing)}{' '}
            {miss.changesWinner && <em className={styles.turns}>{turnWords(miss, playing)}</em>}
          </>
        }
        sum={`${swingWords(score, miss)} ${priceWords(miss, playing)}`}
        value={signed(miss.swing)}
        picked={miss === picked}
        onPick={() => setPicked(miss === picked ? undefined : miss)}
      />
      {miss === picked && (
        <HighlightedBoard
          table={tableWith(table, miss)}
          pieces={piecesFor(table, miss)}
          otherwise="company"
          caption={totalsWords(miss, voice)}
        />
      )}
    </li>
  );
  const none = playing
    ? t`Nothing that can be paid for now would add to the margin.`
    : t`Nothing that was within reach would have added to the margin.`;
  return (
    <Card title={t`Near misses`} className={styles.roomy}>
      <p className={styles.soft}>
        {few.length > 0
          ? t`What one more thing within reach would do to the margin, with its price paid.`
          : none}{' '}
        {rebuilt && t`A neutral disk may have blocked a site or a donation.`}
      </p>
      {few.length > 0 && <ol className={styles.list}>{few.map(entry)}</ol>}
      {count > 0 && (
        <Fold title={plural(count, { one: '# other change', other: '# other changes' })}>
          <ol className={styles.list}>{others.map(entry)}</ol>
        </Fold>
      )}
    </Card>
  );
}
