import { ROUNDS } from '../../engine';
import type { GameRow, Row } from '../../store/library/stored';
import { DIFFICULTY_NAMES } from '../../words';

export const rowTitle = (row: Row): string =>
  row.name?.trim() || (row.kind === 'game' ? `${DIFFICULTY_NAMES[row.difficulty]} game` : 'Score sheet');

export const roundWords = ({ round }: GameRow): string =>
  round === 0 ? 'Setup' : `Round ${round} of ${ROUNDS}`;
