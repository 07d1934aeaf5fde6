import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { go } from '../../routes';

/** Saves a new game and goes to it. `failure` says why that did not work. */
export function useOpener() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  async function open(save: () => Promise<string>, route: (id: string) => string) {
    setBusy(true);
    try {
      go(route(await save()));
    } catch (error) {
      setFailure(`${t`The game could not be saved.`} ${error instanceof Error ? error.message : ''}`);
    }
    setBusy(false);
  }
  return { open, busy, failure };
}
