import { previewMove, type Move, type Table } from '../../../engine';
import { previewNotes, rowNotes } from '../../../words/table';
import { Terms } from './Terms';

/** What a move costs, yields and leads to. */
export function Consequences({ table, move }: { table: Table; move: Move }) {
  if (move.type === 'chooseAction') return <span>{rowNotes(table, move.action).join(' ')}</span>;
  const preview = move.type === 'done' ? null : previewMove(table, move);
  return (
    preview && (
      <span>
        <Terms preview={preview} /> {previewNotes(table, preview).join(' ')}
      </span>
    )
  );
}
