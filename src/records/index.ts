export * from './file';
export * from './game';
export type * from './problems';
export * from './replay';
export * from './report';
export type { Result } from './result';
export * from './setup';
export * from './sheet';
export { FORMAT_VERSION } from './versions';
