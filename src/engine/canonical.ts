import { roomAt } from './company/employees';
import { workFields } from './company/work';
import { effectIn } from './company/workers';
import { editionOf } from './edition';
import { PROJECTS } from './ids';
import type { Move } from './moves';
import type { Table } from './state';

/** The move as `legalMoves` would list it: without fields that do not apply or that restate a default. */
export function canonicalMove(table: Table, move: Move): Move {
  const { transport } = table.you;
  switch (move.type) {
    case 'work': {
      const fields = workFields(effectIn(roomAt(table, move.cell))).filter(
        (field) => move[field] !== undefined,
      );
      return {
        type: 'work',
        cell: move.cell,
        station: move.station,
        ...Object.fromEntries(fields.map((field) => [field, move[field]])),
      };
    }
    case 'buildProject': {
      const { space, ...plain } = move;
      const city = editionOf(table).cityById.get(move.city);
      return city?.paysTransport && space !== undefined && space !== transport[city.region] ? move : plain;
    }
    case 'takeIncome': {
      const { cash, space, ...plain } = move;
      const paying = PROJECTS.filter((project) => cash?.[project]);
      const ownSpace = space === undefined || (table.turn.income && space === transport[table.turn.income]);
      return {
        ...plain,
        ...(paying.length > 0 && {
          cash: Object.fromEntries(paying.map((project) => [project, cash?.[project]])),
        }),
        ...(!ownSpace && { space }),
      };
    }
    default:
      return move;
  }
}
