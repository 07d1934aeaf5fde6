import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Button } from '../kit';
import { Banner } from './Banner';

/** For a page whose catalogue did not arrive. */
export function LanguageBanner() {
  const [shown, setShown] = useState(true);
  return (
    shown && (
      <Banner text={t`Your language could not be loaded, so this is in English for now.`}>
        <Button onClick={() => location.reload()}>{t`Reload`}</Button>
        <Button onClick={() => setShown(false)}>{t`Close`}</Button>
      </Banner>
    )
  );
}
