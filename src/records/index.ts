export * from './file';
export * from './game';
export * from './header';
export * from './report';
export type { Problem, Result } from './result';
export * from './sheet';
