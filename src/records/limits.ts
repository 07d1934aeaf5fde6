/** Apart from the readers, so that the table can know it without loading them. */
export const MAX_MOVES = 5000;
