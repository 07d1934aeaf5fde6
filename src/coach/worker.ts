/** The Web Worker. Each callback is its own argument because comlink can pass a function only at the top level. */
import { expose } from 'comlink';
import type { Setup, View } from '../engine';
import type { Played } from '../records';
import { hintFor, markRetry, outlookFor, playPar, reviewGame, type Progress, type Reviewing } from '.';
import { markPuzzle } from './puzzles/judge';

const coach = {
  hint: (view: View, progress: Progress) => hintFor(view, { progress }),
  review: (game: Played, progress: Progress, onRound?: Reviewing['onRound'], firstRound?: number) =>
    reviewGame(game, { progress, onRound, firstRound }),
  par: (setup: Setup, progress: Progress) => playPar(setup, { progress }),
  retry: markRetry,
  markPuzzle,
  outlook: outlookFor,
};

export type CoachWorker = typeof coach;

expose(coach);
