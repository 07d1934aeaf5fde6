import type { GameRecord } from '../../records';

export default function ReplayScreen(_: { record: GameRecord; at?: number }) {
  return null;
}
