/** What the coach does in its own games. Each figure is a mean, or a share in per cent. */
import { standingFor } from '../../src/coach/lessons/contrast';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import {
  andrewsNextCall,
  applyMove,
  bestNetwork,
  chooserOf,
  editionOf,
  must,
  ROUNDS,
  standingCount,
  startGame,
  viewOf,
  type GameState,
} from '../../src/engine';
import type { FinishedGame } from '../measure/games';
import { mean, tenths } from '../measure/statistics';

/** Every move of a game, with a few facts of the position that it was made in. */
function movesIn({ record }: FinishedGame) {
  const state = startGame(record);
  return record.moves.map((move) => {
    const { round, turn, you } = state;
    const facts = { move, round, away: turn.income ? you.missions[turn.income] : 0 };
    applyMove(state, move);
    return facts;
  });
}

const average = (values: readonly number[]) => tenths(mean(values));
const percent = (hits: readonly boolean[]) => Math.round(100 * mean(hits.map(Number)));

export function coachHabits(games: readonly FinishedGame[]) {
  const played = games.map(movesIn);
  const endOf = (round: number) => games.map(({ ends }) => must(ends[round], 'round'));
  const finals = endOf(ROUNDS);
  const networks = finals.map((state) => bestNetwork(editionOf(state), state.you));
  const returns = played
    .flat()
    .flatMap(({ move, away }) => (move.type === 'takeIncome' ? { ...move, away } : []));
  const builds = played.map((moves) => moves.filter(({ move }) => move.type === 'buildProject'));

  /** How many stood for the action that Andrew went on to call, by whether his card's back had told it. */
  const readyFor = (told: boolean) =>
    games.flatMap(({ ends }) =>
      ends.flatMap((end, round) => {
        const action = ends[round + 1]?.turn.action;
        if (!action || chooserOf(round + 1) !== 'andrew') return [];
        return (andrewsNextCall(viewOf(end)) !== null) === told ? standingFor(end, action) : [];
      }),
    );
  const gainIn = (round: number) =>
    games.map(({ ends }) => {
      const [before, after] = ends.slice(round - 1) as [GameState, GameState];
      return leadOf(after) - leadOf(before);
    });

  return {
    score: average(games.map(({ score }) => score.you.total)),
    incomes: tenths(returns.length / games.length),
    leavesSome: percent(
      returns.filter(({ away }) => away > 1).map(({ employees, away }) => employees < away),
    ),
    readyTold: average(readyFor(true)),
    readyUntold: average(readyFor(false)),
    networkVp: average(games.map(({ score }) => score.you.lines.connections)),
    threeMajors: percent(networks.map((network) => (network?.majors.length ?? 0) >= 3)),
    atRailroad: percent(networks.map((network) => network?.level === 'railroad')),
    projects: average(finals.map(({ you }) => you.projects.length)),
    buildsAtOnce: average(
      builds.map((moves) => moves.length / new Set(moves.map(({ round }) => round)).size),
    ),
    standingAtStart: average(endOf(0).map(standingCount)),
    donations: average(finals.map(({ you }) => you.donations.length)),
    donationsAtHalf: average(endOf(ROUNDS / 2).map(({ you }) => you.donations.length)),
    donationVp: average(games.map(({ score }) => score.you.lines.donations)),
    leadAtHalf: average(endOf(ROUNDS / 2).map(leadOf)),
    finalLead: average(games.map(({ lead }) => lead)),
    lastTwoRounds: tenths(mean(gainIn(ROUNDS - 1)) + mean(gainIn(ROUNDS))),
  };
}
