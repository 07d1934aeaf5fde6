/** The interface's questions, answered here so that no component decides a rule. */
export * from './andrewOutlook';
export * from './forfeits';
export * from './obstacles';
export * from './preview';
export * from './prices';
export * from './targets';
