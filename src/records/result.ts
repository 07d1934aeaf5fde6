import type { Problem } from './problems';

export type Result<T, Fault = Problem> = { ok: true; value: T } | { ok: false; error: Fault };

export const accept = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });
export const refuse = (error: Problem): { ok: false; error: Problem } => ({ ok: false, error });
