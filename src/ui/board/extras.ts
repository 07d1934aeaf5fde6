import { optional } from '../kit';

/** The parts that the table can be drawn and played without. They arrive together, just after it. */
const load = () => import('./extrasBundle');

export const Detail = optional(async () => (await load()).Detail);
export const Log = optional(async () => (await load()).Log);
export const Motion = optional(async () => (await load()).Motion);
export const Tip = optional(async () => (await load()).Tip);
