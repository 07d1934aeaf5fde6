/** The game in words: where ids and reason codes become text. */
export * from './amounts';
export * from './departments';
export * from './donationRules';
export * from './donations';
export * from './events';
export * from './format';
export * from './moves';
export * from './names';
export * from './places';
export * from './refusals';
export * from './score';
export * from './tabs';
export type * from './topics';
