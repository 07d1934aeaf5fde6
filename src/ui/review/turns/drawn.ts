/** One way to play a turn, as a numbered list and as marks on the board. */
import { courseOf } from '../../../coach/lessons/contrast';
import {
  applyMove,
  copyState,
  keyOf,
  moveKey,
  nextDiskSpace,
  viewOf,
  type GameEvent,
  type GameState,
  type Move,
  type Table,
  type Target,
  type View,
} from '../../../engine';
import type { Marks } from '../../board';
import { planLines, type PlanLine } from '../../play/planLines';

export interface DrawnTurn {
  /** Where it ends. A lone choice is drawn before it is made, as it was judged without the card. */
  table: View;
  events: GameEvent[];
  lines: (PlanLine & { shared: boolean })[];
  marks: Marks;
}

function stepsFrom(start: GameState, moves: readonly Move[]) {
  const state = copyState(start);
  return moves.map((move) => {
    const table = copyState(state);
    applyMove(state, move);
    return { table, move };
  });
}

function arrowsFor(table: Table, move: Move): [Target, Target][] {
  switch (move.type) {
    case 'move':
    case 'jump':
      return [
        [
          ['room', move.from],
          ['room', move.to],
        ],
      ];
    case 'work':
    case 'copyDonation':
      return move.mission
        ? [
            [
              ['room', move.cell],
              ['mission', move.mission],
            ],
          ]
        : [];
    case 'buildDepartment':
      return [
        [
          ['room', move.cell],
          ['room', move.at],
        ],
      ];
    case 'buildProject':
      return [
        [
          ['tab', move.project, nextDiskSpace(table, move.project)],
          ['site', move.city, move.site],
        ],
      ];
    case 'advanceTrack': {
      const space = table.you.transport[move.region];
      return [
        [
          ['track', move.region, space],
          ['track', move.region, space + 1],
        ],
      ];
    }
    case 'advanceTab': {
      const { space } = table.you.tabs[move.project];
      return [
        [
          ['tab', move.project, space],
          ['tab', move.project, space + 1],
        ],
      ];
    }
    default:
      return [];
  }
}

/** Says of each item whether the other list has it too, using up one of theirs each time. */
function sharedWith(others: string[]) {
  return (key: string) => others.includes(key) && others.splice(others.indexOf(key), 1).length > 0;
}

/** What it has in common with `other` is dimmed. */
export function drawTurn(start: GameState, moves: readonly Move[], other: readonly Move[] = []): DrawnTurn {
  const steps = stepsFrom(start, moves);
  const hasLine = sharedWith(planLines(stepsFrom(start, other)).map(({ words }) => words));
  const hasMove = sharedWith(other.map(moveKey));
  const lines = planLines(steps).map((line) => ({ ...line, shared: hasLine(line.words) }));
  const own = new Set(lines.flatMap(({ shared, pieces }) => (shared ? [] : pieces.map(keyOf))));
  const marks = {
    numbered: lines.map(({ pieces }) => pieces),
    arrows: steps.flatMap(({ table, move }) => (hasMove(moveKey(move)) ? [] : arrowsFor(table, move))),
    dimmed: lines.flatMap(({ pieces }) => pieces).filter((piece) => !own.has(keyOf(piece))),
  };
  const { end, events } = courseOf(start, moves);
  const loneChoice = moves.at(-1)?.type === 'chooseAction';
  return loneChoice
    ? { table: viewOf(start), events: [], lines, marks }
    : { table: end, events, lines, marks };
}

/** The pieces of the first line that sets this turn apart. */
export const firstDifference = ({ lines }: DrawnTurn): Target[] =>
  (lines.find(({ shared, pieces }) => !shared && pieces.length > 0) ?? lines[0])?.pieces ?? [];
