import type { Table } from '../../engine';
import { tableOf } from '../../engine/scoring/rebuild';
import type { Box } from '../../records/box';
import { newSheet } from '../../store/box/newSheet';

/** The boards of a box with no piece on them. */
export const pictureOf = (box: Box): Table => tableOf(newSheet(box.figures));
