import type { Move, Table } from '../../../engine';
import { departmentWords, donationWords } from '../../../words';
import { backsOf } from '../../board/andrew/backs';
import { MoveConsequences, RowConsequences } from '../../board/touch/Consequences';
import type { Target } from '../../board/touch/targets';

/** What the thing in hand does, and what the move that waits for a yes would bring. */
export function Detail({ table, about, move }: { table: Table; about: Target; move?: Move }) {
  return (
    <p>
      {about[0] === 'tile' && `${departmentWords(about[1])} `}
      {about[0] === 'donation' && `${donationWords(about[1])}. `}
      {move?.type === 'chooseAction' ? (
        <RowConsequences table={table} action={move.action} back={backsOf(table).current} />
      ) : (
        move && <MoveConsequences table={table} move={move} />
      )}
    </p>
  );
}
