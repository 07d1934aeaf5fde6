/** The deal that the guided game's lessons are written for. */
export const GUIDE_SEED = 'first-steps-1055';
