import type { SheetRecord } from '../../records';

export default function PadScreen(_: { sheet?: SheetRecord }) {
  return null;
}
