import type { MouseEvent } from 'react';
import { useHelp } from '../kit';

/** A link to the screen behind the Reference changes no address, so nothing else would close it. */
export function closeIfHere(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.currentTarget.hash !== location.hash) return;
  event.preventDefault();
  useHelp.getState().hide();
}
