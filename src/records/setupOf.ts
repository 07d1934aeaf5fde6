/** @deprecated Import it from the engine. */
export { setupOf } from '../engine';
