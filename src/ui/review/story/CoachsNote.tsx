import { useMemo } from 'react';
import { economyOf } from '../../../coach/story/economy';
import { keyRoundsOf } from '../../../coach/story/keyRounds';
import type { GameRecord } from '../../../records';
import { keyRoundWords } from '../../../words/storyRounds';
import styles from './story.module.css';

/** What the coach is doing in a round of its own finished game, and why. Most rounds have nothing. */
export function CoachsNote({ record, round }: { record: GameRecord; round: number }) {
  const keyRounds = useMemo(() => keyRoundsOf(economyOf(record, record.moves)), [record]);
  const notes = keyRounds.filter((key) => key.round === round).map((key) => keyRoundWords(key, record));
  return (
    notes.length > 0 && (
      <div role="note" className={styles.note}>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    )
  );
}
