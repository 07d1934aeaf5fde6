/** A reloading page lets go of its lock a moment after the new one asks. */
const PATIENCE_MS = 400;

const nameOf = (id: string): string => `carnegie-solo:game:${id}`;

const heldHere = new Set<string>();

export async function isHeldElsewhere(id: string): Promise<boolean> {
  const locks = await globalThis.navigator?.locks?.query().catch(() => undefined);
  return !heldHere.has(id) && (locks?.held ?? []).some(({ name }) => name === nameOf(id));
}

export interface Lock {
  takeOver(): void;
  release(): void;
}

/** Holds a game for this tab, or waits in line for it. `onHeld` hears each change. */
export function lockGame(id: string, onHeld: (held: boolean) => void): Lock {
  // Outside a secure context there are no locks. Saving itself still refuses to overwrite.
  if (!globalThis.navigator?.locks) {
    onHeld(true);
    return { takeOver() {}, release() {} };
  }
  let current = new AbortController();
  const waiting = setTimeout(() => onHeld(false), PATIENCE_MS);

  function request(steal: boolean): void {
    current.abort();
    const { signal } = (current = new AbortController());
    navigator.locks
      .request(nameOf(id), steal ? { steal } : { signal }, async () => {
        if (signal.aborted) return;
        clearTimeout(waiting);
        heldHere.add(id);
        onHeld(true);
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      .catch((error: Error) => {
        if (signal.aborted) return;
        clearTimeout(waiting);
        heldHere.delete(id);
        // Any other failure means that the browser blocks locks along with storage.
        const stolen = error.name === 'AbortError';
        onHeld(!stolen);
        if (stolen) request(false);
      });
  }

  request(false);
  return {
    takeOver: () => request(true),
    release() {
      clearTimeout(waiting);
      heldHere.delete(id);
      current.abort();
    },
  };
}
