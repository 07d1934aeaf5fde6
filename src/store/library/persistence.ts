/** Unless storage is persistent, a browser may clear it when its disk runs low, and Safari after a week away. */

/** Firefox puts the question to the player, who should first be told why. The others decide by themselves. */
export const persistencePrompts = (): boolean => /\bFirefox\//.test(globalThis.navigator?.userAgent ?? '');

export const isPersistent = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persisted?.().catch(() => false)) ?? false;

export const requestPersistence = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;

let asked = false;

/** Once in a visit, and only where that shows no prompt. */
export function askToPersist(): void {
  if (!asked && !persistencePrompts()) void requestPersistence();
  asked = true;
}
