import { scoreTable, type View } from '../../engine';
import type { GameRecord } from '../../records';
import { WINNER_WORDS } from '../../words';

export default function TableScore({ view }: { record: GameRecord; view: View }) {
  return <p>{WINNER_WORDS[scoreTable(view).winner]}</p>;
}
