/** Differences in the final lead over Andrew, as tools/measure found them. */
import { t } from '@lingui/core/macro';
import { signed } from './format';

/** A mean, and how far its 95% interval reaches on each side. */
export interface Measured {
  vp: number;
  margin: number;
}

/** Whether the interval leaves out 0. */
export const isClear = ({ vp, margin }: Measured): boolean => Math.abs(vp) > margin;

/** "+6 ± 3 VP" */
export function intervalWords(measured: Measured): string {
  const [vp, margin] = [signed(Math.round(measured.vp)), Math.round(measured.margin)];
  return t`${vp} ± ${margin} VP`;
}

/** The same, but it says so when the difference could be chance. */
export function measuredWords(measured: Measured): string {
  const interval = intervalWords(measured);
  return isClear(measured) ? interval : t`Too small to tell (${interval})`;
}
