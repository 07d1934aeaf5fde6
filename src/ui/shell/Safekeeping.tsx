import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { isPersistent } from '../../store/library/persistence';
import { useSettings } from '../../store/settings';
import { Button } from '../kit';
import { Banner } from './Banner';
import { isInstalled } from './install';
import { lazyPart } from './lazyPart';

export const SafekeepingDialog = lazyPart(() => import('./SafekeepingDialog'));

/** Whether the browser may clear the library by itself. `recheck` asks again whenever it changes. */
export function useAtRisk(recheck?: unknown): boolean {
  const [atRisk, setAtRisk] = useState(false);
  useEffect(() => void isPersistent().then((safe) => setAtRisk(!safe && !isInstalled())), [recheck]);
  return atRisk;
}

/** Says once, as soon as there is something to lose, that the browser may clear it. */
export function SafekeepingBanner({ hasGames }: { hasGames: boolean }) {
  const { toldOfStorage, set } = useSettings();
  const [explaining, setExplaining] = useState(false);
  const atRisk = useAtRisk();
  if (explaining) return <SafekeepingDialog onClose={() => setExplaining(false)} />;
  function answer(explain: boolean) {
    set({ toldOfStorage: true });
    setExplaining(explain);
  }
  return (
    hasGames &&
    atRisk &&
    !toldOfStorage && (
      <Banner text={t`This browser may clear your games.`}>
        <Button onClick={() => answer(true)}>{t`Keep them safe`}</Button>
        <Button onClick={() => answer(false)}>{t`Not now`}</Button>
      </Banner>
    )
  );
}
