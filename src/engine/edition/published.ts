import type { Figures } from './figures';
import { firstEdition } from './first';

/** Every edition that a record may name, oldest first. New games use the last. */
export const PUBLISHED: readonly Figures[] = [firstEdition];
