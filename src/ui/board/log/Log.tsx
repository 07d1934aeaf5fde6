import { t } from '@lingui/core/macro';
import { memo } from 'react';
import { scoreTable, sheetOf } from '../../../engine';
import { roundName, unbroken } from '../../../words';
import { welfareWords } from '../../../words/items';
import { logEntries, type LogEntry, type LogFrame } from '../../../words/table';
import type { Voice } from '../../../words/voice';
import { Disk } from '../../kit';
import styles from './log.module.css';

const Round = memo(
  function Round({ round, entries }: { round: number; entries: LogEntry[] }) {
    return (
      <div>
        <h3>{roundName(round)}</h3>
        <ol>
          {entries.map(({ by, text }, index) => (
            <li key={index} data-by={by}>
              {by !== 'app' && <Disk holder={by} />}
              {unbroken(text)}
            </li>
          ))}
        </ol>
      </div>
    );
  },
  (a, b) => a.entries.length === b.entries.length && a.entries.at(-1) === b.entries.at(-1),
);

/** Everything that has happened, the latest round first. */
export function Log({ frames, voice }: { frames: readonly LogFrame[]; voice: Voice }) {
  const rounds: LogEntry[][] = [];
  for (const entry of logEntries(frames, 1, voice)) (rounds[entry.round] ??= []).push(entry);
  const state = frames.at(-1)?.state;
  if (state?.step === 'over') {
    const payments = welfareWords(sheetOf(state), scoreTable(state).welfare);
    rounds.at(-1)?.push(...payments.map((text): LogEntry => ({ round: state.round, by: 'app', text })));
  }
  return (
    // The announcer speaks for the log, which would otherwise read out every line twice.
    <div
      role="log"
      aria-label={t({ message: 'Log', comment: 'What has happened in the game.' })}
      aria-live="off"
      tabIndex={0}
      className={styles.log}
    >
      {rounds.length === 0 && <p>{t`Nothing has happened yet.`}</p>}
      {rounds.map((entries, round) => <Round key={round} round={round} entries={entries} />).reverse()}
    </div>
  );
}
