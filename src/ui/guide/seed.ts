export const GUIDE_SEED = 'first-steps';
