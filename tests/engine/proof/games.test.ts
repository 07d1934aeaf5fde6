/** What holds at every move of whole games, in every pool and under every table rule. */
import { describe, expect, test } from 'vitest';
import {
  applyMove,
  canonicalMove,
  cardsFitting,
  checkMove,
  copyState,
  departmentIn,
  DIFFICULTIES,
  editionOf,
  legalMoves,
  MOVE_TYPES,
  moveKey,
  POOLS,
  PROJECTS,
  randomFrom,
  reduce,
  reveals,
  scoreTable,
  seenCards,
  shuffled,
  standingCount,
  standsOn,
  TWISTS,
  viewOf,
  waitingDisks,
  backOf,
  cardOf,
} from '../../../src/engine';
import { newRecord, readGame } from '../../../src/records';
import { biasedGame, departmentsUsed, turnsOf } from '../../support/biased';
import { twists, yourBox } from '../../support/examples';
import { neighboursOf, randomMoves } from '../../support/nearMoves';

const OPTIONS = [
  {},
  { andrewSkipsTwins: true },
  { actionChoiceTile: true },
  { andrewSkipsTwins: true, actionChoiceTile: true },
];
const VARIANTS = POOLS.flatMap((pool) => OPTIONS.map((options) => ({ pool, options })));

/** Games with an owner's figures, and every other one with A New Beginning. They come after the rest. */
const BOXED = yourBox
  .filter(({ name, input }) => name.startsWith('game') && input.figures)
  .map(({ input: { figures } }, index) => ({
    figures,
    pool: 'open',
    options: { newBeginning: index % 2 === 0 },
  }));
/** Then games with each example's twists, some with an owner's tiles too. */
const TWISTED = twists
  .filter(({ name }) => name.startsWith('game'))
  .map(({ input: { twists, options } }, index) => ({
    twists,
    options,
    pool: POOLS[index % POOLS.length],
    ...(index % 4 === 0 && {
      figures: { donations: BOXED.find(({ figures }) => figures.donations).figures.donations },
    }),
  }));
const LATER = [...BOXED, ...TWISTED];
const PLAIN_GAMES = VARIANTS.length * 16;

const games = Array.from({ length: PLAIN_GAMES + LATER.length }, (_, index) => {
  const difficulty = DIFFICULTIES[Math.floor(index / VARIANTS.length) % DIFFICULTIES.length];
  const game = biasedGame({
    seed: `proof-${index}`,
    difficulty,
    ...(LATER[index - PLAIN_GAMES] ?? VARIANTS[index % VARIANTS.length]),
  });
  const turns = [...turnsOf(game)];
  return {
    ...game,
    index,
    turns,
    covers: new Set([
      ...turns.flatMap((turn) => [turn.move.type, ...departmentsUsed(turn)]),
      ...Object.keys(game.setup.twists ?? {}),
    ]),
  };
});

/** For the slower properties: a game of each variant, and each later game that uses something new. */
const covered = new Set();
const sample = games.filter(({ index, covers }) => {
  const before = covered.size;
  for (const item of covers) covered.add(item);
  return index < VARIANTS.length || covered.size > before;
});

/** Lists where a property fails. `expect` at every position would take most of the run. */
function holds(chosen, faultsAt) {
  const faults = chosen.flatMap((game) =>
    game.turns.flatMap((turn) =>
      faultsAt(turn, game)
        .filter(Boolean)
        .map((fault) => `game ${game.index}, move ${turn.index}: ${fault}`),
    ),
  );
  expect(faults.slice(0, 5)).toEqual([]);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const held = (state, holder) => state.sites.filter((site) => site === holder).length;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

const badNumber = (value) =>
  typeof value === 'number'
    ? !Number.isInteger(value) || value < 0
    : typeof value === 'object' && value !== null && Object.values(value).some(badNumber);

const neutralDisks = (state) => held(state, 'neutral') + state.neutralDonations.length;

function unaccounted(state, { setup, turns }) {
  const { departments: given = [], closedCities, closedDonations } = setup.twists ?? {};
  const neutrals = closedCities || closedDonations ? neutralDisks(turns[0].before) : 18;
  const { you, andrew } = state;
  const employees =
    standingCount(state) +
    sum(you.company.map((room) => room.lying)) +
    sum(Object.values(you.missions)) +
    you.recruits;
  const waiting = PROJECTS.map((project) => waitingDisks(state, project));
  const built = you.company.map((room) => room.holds).filter((holds) => typeof holds === 'number');
  const tiles = [...state.supply, ...built, ...andrew.departments, ...(you.reserved ? [you.reserved] : [])];
  const turned = state.round - (state.step === 'choice' ? 1 : 0);
  return [
    employees !== 15 && '15 employees',
    you.company.some((room) => room.standing >> (departmentIn(state, room)?.stations.length ?? 0)) &&
      'stations',
    you.disks + sum(waiting) + held(state, 'you') + you.donations.length !== 25 && 'your 25 disks',
    held(state, 'you') !== you.projects.length && 'your projects',
    andrew.disks + held(state, 'andrew') + andrew.donations.length !== 26 && "Andrew's 26 disks",
    neutralDisks(state) !== neutrals && 'neutral disks',
    !same(sorted(tiles), sorted([...setup.deal.departments, ...given.map(({ id }) => id)])) && '16 tiles',
    new Set(built).size !== built.length && 'a second copy',
    !same([...seenCards(state), ...state.deck.slice(turned)], setup.deal.deck) && '20 cards',
    badNumber([
      { ...you, vp: you.vp - Math.min(0, state.opening.vp) },
      andrew,
      state.turn,
      state.progress,
      waiting,
    ]) && 'a negative or fractional number',
  ];
}

describe('the generated games', () => {
  test('use all 37 Departments and 11 twists, and make every type of move', () => {
    const wanted = [...editionOf({ edition: 1 }).departmentById.keys(), ...TWISTS, ...MOVE_TYPES];
    expect(wanted).toHaveLength(37 + 11 + 19);
    expect(wanted.filter((item) => !sample.some(({ covers }) => covers.has(item)))).toEqual([]);
  });
});

describe('at every move', () => {
  test('there is a legal move, until round 20 has ended', () => {
    holds(games, ({ after, index }, { moves }) => {
      const last = index === moves.length - 1;
      return [
        (legalMoves(after).length === 0) !== last && 'no move',
        last && after.round !== 20 && 'ended early',
      ];
    });
  });

  test('15 employees, all disks, 16 tiles and 20 cards are accounted for, and nothing is negative', () => {
    holds(games, ({ after }, game) => unaccounted(after, game));
  });

  test('the events account for all money, goods and VP', () => {
    holds(games, ({ before, after, events }) =>
      ['money', 'goods', 'vp'].map((kind) => {
        const signs = { gained: 1, paid: -1 };
        if (events[0]?.type === 'startChosen') return events[0].opening[kind] !== after.you[kind] && kind;
        const told = events.map((event) =>
          event.type === 'sold'
            ? event.count * { money: 1, goods: -1, vp: 0 }[kind]
            : (signs[event.type] ?? 0) * (event.amount?.[kind] ?? 0),
        );
        return before.you[kind] + sum(told) !== after.you[kind] && kind;
      }),
    );
  });

  test('each listed move is listed once, is accepted, and keeps the accounts', () => {
    holds(sample, ({ before }, game) => {
      const moves = legalMoves(before);
      return [
        new Set(moves.map(moveKey)).size !== moves.length && 'listed twice',
        ...moves.map((move) => {
          if (checkMove(before, move)) return `refused ${moveKey(move)}`;
          const state = copyState(before);
          applyMove(state, move);
          return unaccounted(state, game).some(Boolean) && moveKey(move);
        }),
      ];
    });
  });

  test('each move that is not listed is refused, with the state untouched', () => {
    const random = randomFrom('unlisted');
    const reasons = new Set();
    holds(sample, ({ before, move }) => {
      const moves = legalMoves(before);
      const listed = new Set(moves.map(moveKey));
      const snapshot = JSON.stringify(before);
      const workers = before.you.company.flatMap((room) =>
        [0, 1, 2]
          .filter((station) => room.lying > 0 || standsOn(room, station))
          .map((station) => ({ cell: room.cell, station })),
      );
      const candidates = [
        ...[move, moves[random(moves.length)]].flatMap(neighboursOf),
        ...[1, 2, 3].flatMap(() => randomMoves(random, workers)),
      ];
      const faults = candidates.map((candidate) => {
        if (listed.has(moveKey(canonicalMove(before, candidate)))) return false;
        const { ok, state, reason } = reduce(before, candidate);
        reasons.add(reason);
        return (ok || state !== before) && moveKey(candidate);
      });
      return [...faults, JSON.stringify(before) !== snapshot && 'the state changed'];
    });
    // The candidates get past the first check and into the rules.
    expect(reasons.size).toBeGreaterThan(30);
  });

  test("search's copy plays to the same state as the app's reducer, and leaves the original alone", () => {
    holds(games, ({ before, move, after }) => {
      const snapshot = JSON.stringify(before);
      const copy = copyState(before);
      applyMove(copy, move);
      return [
        !same(copy, after) && 'states differ',
        JSON.stringify(before) !== snapshot && 'the original changed',
      ];
    });
  });

  test('saving and loading as plain JSON changes nothing', () => {
    holds(sample, ({ before, move, after }) => [
      !same(reduce(JSON.parse(JSON.stringify(before)), move).state, after) && 'states differ',
    ]);
  });

  test('each total is the sum of its lines, and each line of its items', () => {
    holds(games, ({ after }) => {
      const { you, andrew } = scoreTable(after);
      return [you, andrew].flatMap(({ total, lines, items }) => [
        total !== sum(Object.values(lines)) && 'lines',
        total !== sum(items.map(({ vp }) => vp)) && 'items',
        ...Object.entries(lines).map(
          ([line, vp]) =>
            vp !== sum(items.filter((item) => item.line === line).map((item) => item.vp)) && line,
        ),
      ]);
    });
  });

  test("the player's view is the same whatever lies hidden in the deck, after any move that reveals nothing", () => {
    const random = randomFrom('hidden');
    holds(sample, ({ before, move, after }) => {
      const seen = seenCards(before);
      const unseen = editionOf(before)
        .cards.map(({ id }) => id)
        .filter((id) => !seen.includes(id));
      const sameBack = (card) =>
        shuffled(cardsFitting(before, backOf(cardOf(editionOf(before), card))), random)[0].id;
      // Cards whose backs show are swapped for others with that back, and the rest for any at all.
      const deck = before.deck.map((card, place) =>
        place < seen.length ? card : place <= before.round ? sameBack(card) : unseen[random(unseen.length)],
      );
      const other = { ...before, deck };
      const shown = JSON.stringify(viewOf(before));
      return [
        JSON.stringify(viewOf(other)) !== shown && 'the view differs',
        unseen.some((card) => shown.includes(card)) && 'a hidden card is named',
        !reveals(before, move) &&
          !same(viewOf(reduce(other, move).state), viewOf(after)) &&
          'the move revealed something',
      ];
    });
  });
});

test('a record loads as it was saved, at the end and after each type of move in each step', () => {
  for (const { setup, moves, turns } of sample) {
    // Loading replays from the start, so the whole record puts every move through the reader.
    const cuts = new Map(turns.map((turn) => [`${turn.move.type} ${turn.after.step}`, turn]));
    for (const { index, after } of cuts.values()) {
      const saved = JSON.stringify(newRecord(setup, {}, moves.slice(0, index + 1)));
      expect(readGame(JSON.parse(saved)).value.state).toEqual(after);
    }
  }
});
