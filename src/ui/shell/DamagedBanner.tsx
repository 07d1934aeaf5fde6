import { t } from '@lingui/core/macro';
import { useDamageFound } from '../../store/library/damagedData';
import { Button } from '../kit';
import { go, ROUTES } from '../routes';
import { Banner } from './Banner';

const dismiss = () => useDamageFound.setState({ topic: undefined });

/** Without it, a screen whose stored value was damaged would pass for one that never had any. */
export function DamagedBanner() {
  const topic = useDamageFound((found) => found.topic);
  if (!topic) return null;
  const text =
    topic === 'box'
      ? t`Your box was damaged, so the app’s own figures are in use. The library keeps what is left of it.`
      : t`Some saved practice or reviews were damaged, and are not shown. The library keeps what is left of them.`;
  function show() {
    dismiss();
    go(ROUTES.library);
  }
  return (
    <Banner urgent text={text}>
      <Button onClick={show}>{t`Library`}</Button>
      <Button onClick={dismiss}>{t`OK`}</Button>
    </Banner>
  );
}
