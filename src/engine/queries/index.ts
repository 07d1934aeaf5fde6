/** The interface's questions, answered here so that no component decides a rule. */
export * from './ahead';
export * from './andrewOutlook';
export { backIn, backsOf, cardsToCome, openRound, type Call } from './cases';
export * from './equivalence';
export * from './forfeits';
export * from './network';
export * from './obstacles';
export * from './preview';
export * from './prices';
export { freeSites, routesBetween } from './routes';
export * from './rowOffer';
export * from './runs';
export * from './targets';
