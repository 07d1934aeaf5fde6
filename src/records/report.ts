import { scoreSheet, scoreTable, type Score } from '../engine';
import type { Scorable } from './file';

const totals = ({ winner, you, andrew }: Score) => ({
  winner,
  you: { total: you.total, lines: you.lines },
  andrew: { total: andrew.total, lines: andrew.lines },
});

/** The fields of a `score --json` line. Programs rely on them. */
export function scoreReport(input: Scorable) {
  if (input.kind === 'sheet') return totals(scoreSheet(input.sheet));
  const { state } = input.game;
  return {
    round: state.round,
    step: state.step,
    money: state.you.money,
    goods: state.you.goods,
    ...totals(scoreTable(state)),
  };
}
