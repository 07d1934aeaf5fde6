import type { GameRecord } from '../../records';

export default function ReviewScreen(_: { record: GameRecord }) {
  return null;
}
