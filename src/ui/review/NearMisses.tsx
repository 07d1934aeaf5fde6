import { useState } from 'react';
import { roomOf, type BoardTarget, type Table } from '../../engine';
import type { NearMiss } from '../../engine/scoring/near';
import { purseAfter } from '../../engine/scoring/nearPrice';
import { signed } from '../../words';
import { missWords, priceWords, swingWords, turnWords } from '../../words/near';
import { Button, Card } from '../kit';
import { HighlightedBoard } from './HighlightedBoard';
import { piecesOf } from './highlights';
import { LedgerEntry } from './Ledger';
import styles from './review.module.css';
import type { Scored } from './scored';
import { useWide } from './useWide';
import { useVoice } from './voice';

const FIRST_SHOWN = 6;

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

interface Props extends Scored {
  misses: readonly NearMiss[];
  playing: boolean;
}

export function NearMisses({ table, score, rebuilt, misses, playing }: Props) {
  const wide = useWide();
  const voice = useVoice();
  const [all, setAll] = useState(false);
  const [picked, setPicked] = useState<number>();
  const shown = all ? misses : misses.slice(0, FIRST_SHOWN);
  const index = picked ?? (wide ? 0 : -1);
  const miss = misses[index];
  const board = miss && (
    <HighlightedBoard
      table={tableWith(table, miss)}
      pieces={piecesFor(table, miss)}
      otherwise="company"
      caption={`With it: ${voice.name} ${miss.score.you.total}, Andrew ${miss.score.andrew.total}`}
    />
  );
  return (
    <Card title="Near misses" className={styles.roomy}>
      <div className={styles.beside}>
        <div className={styles.ledgers}>
          <p className={styles.soft}>
            What one more thing would do to the margin. Its price is taken off where there was enough to pay
            it.
            {rebuilt && ' A neutral disk may have blocked a site or a donation.'}
          </p>
          <ol className={styles.list}>
            {shown.map((each, place) => (
              <li key={place}>
                <LedgerEntry
                  name={
                    <>
                      {missWords(table, score, each, playing)}{' '}
                      {each.changesWinner && <em className={styles.turns}>{turnWords(each, playing)}</em>}
                    </>
                  }
                  sum={`${swingWords(score, each)}. ${priceWords(each, playing)}.`}
                  value={signed(each.swing)}
                  picked={place === index}
                  onPick={() => setPicked(place === index ? undefined : place)}
                />
                {!wide && place === index && board}
              </li>
            ))}
          </ol>
          {misses.length > FIRST_SHOWN && (
            <Button onClick={() => setAll(!all)}>
              {all ? `Show the first ${FIRST_SHOWN}` : `Show all ${misses.length} changes`}
            </Button>
          )}
        </div>
        {wide && board}
      </div>
    </Card>
  );
}
