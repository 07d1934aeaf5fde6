import { useState } from 'react';
import { roomOf, type BoardTarget, type Table } from '../../engine';
import type { NearMiss } from '../../engine/scoring/near';
import { signed } from '../../words';
import { missWords, swingWords, turnWords } from '../../words/near';
import { Button, Card } from '../kit';
import { HighlightedBoard } from './HighlightedBoard';
import { piecesOf } from './highlights';
import { LedgerEntry } from './Ledger';
import styles from './review.module.css';
import type { Scored } from './scored';
import { useWide } from './useWide';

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

interface Props extends Scored {
  misses: readonly NearMiss[];
  playing: boolean;
}

export function NearMisses({ table, score, rebuilt, misses, playing }: Props) {
  const wide = useWide();
  const [all, setAll] = useState(false);
  const [picked, setPicked] = useState<number>();
  const shown = all ? misses : misses.slice(0, FIRST_SHOWN);
  const index = picked ?? (wide ? 0 : -1);
  const miss = misses[index];
  const board = miss && (
    <HighlightedBoard
      table={table}
      pieces={piecesFor(table, miss)}
      otherwise="company"
      caption={`With it: you ${miss.score.you.total}, Andrew ${miss.score.andrew.total}`}
    />
  );
  return (
    <Card title="Near misses" className={styles.roomy}>
      <div className={styles.beside}>
        <div className={styles.ledgers}>
          <p className={styles.soft}>
            What one more thing would do to the margin, leaving out its cost.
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
                  sum={swingWords(score, each)}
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
