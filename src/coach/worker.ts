/** The Web Worker. `progress` is its own argument because comlink can pass a function only at the top level. */
import { expose } from 'comlink';
import type { Move, Setup, View } from '../engine';
import { hintFor, playPar, reviewGame, type Progress } from '.';

const coach = {
  hint: (view: View, progress: Progress) => hintFor(view, { progress }),
  review: (game: Setup & { moves: Move[] }, progress: Progress) => reviewGame(game, { progress }),
  par: (setup: Setup, progress: Progress) => playPar(setup, { progress }),
};

export type CoachWorker = typeof coach;

expose(coach);
