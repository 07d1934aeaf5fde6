import type { Move, Table, Target } from '../../../engine';
import { departmentWords, donationWords } from '../../../words';
import { Consequences } from '../../board';

/** What the thing in hand does, and what the move that waits for a yes would bring. */
export function Detail({ table, about, move }: { table: Table; about: Target; move?: Move }) {
  return (
    <p>
      {about[0] === 'tile' && `${departmentWords(about[1], table)} `}
      {about[0] === 'donation' && `${donationWords(table, about[1])}. `}
      {move && <Consequences table={table} move={move} />}
    </p>
  );
}
