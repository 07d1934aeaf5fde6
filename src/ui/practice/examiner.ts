/** What a puzzle or a retry brings to `Attempts`: how a try is marked, and what is said and shown after it. */
import type { ReactNode } from 'react';
import type { GameState, Move } from '../../engine';
import type { WorkerJob } from '../../store/jobs';

/** With no `moves`, the answer was asked for first. With no `mark`, they are still being marked. */
export interface Attempt<Mark> {
  moves?: Move[];
  mark?: Mark;
  revealed?: boolean;
}

/** One way to play from the position, which may run over several rounds. */
export interface Play {
  name: string;
  start: GameState;
  moves: Move[];
  /** What it has in common with these moves is dimmed. */
  other?: Move[];
  /** Stands above its moves. */
  comment?: ReactNode;
  /** The round to show first, if not its first. */
  round?: number;
}

export interface Examiner<Mark> {
  /** Does the marking. It must be the same object each time. */
  job: Pick<WorkerJob<unknown, unknown>, 'use' | 'current' | 'cancel'>;
  /** There is no mark if the job fails or is stopped. */
  mark(moves: Move[]): Promise<Mark | undefined>;
  isRight(mark: Mark): boolean;
  /** For the status line, once there is a mark or the answer is revealed. */
  verdict(attempt: Attempt<Mark>): string;
  /** What can be put on the board, the first by default. There is always at least one, and their names differ. */
  plays(attempt: Attempt<Mark>): Play[];
}

export interface Onward {
  label: string;
  go(): void;
}
