/** The game in English: the only place where ids and reason codes become text. */
export * from './departments';
export * from './donations';
export * from './events';
export * from './moves';
export * from './names';
export * from './refusals';
export * from './score';
export * from './tabs';
export type * from './topics';
