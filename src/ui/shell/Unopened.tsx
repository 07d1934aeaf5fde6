import { t } from '@lingui/core/macro';
import type { Opened } from '../../store/library/entries';
import { Button, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { lazyPart } from './lazyPart';
import { Loading } from './Loading';
import { Notice } from './Notice';
import { UNREADABLE } from './Unreadable';

const DamagedSave = lazyPart(() => import('./DamagedSave'));

/** Stands in for a screen whose game or sheet is still loading, damaged or not there. */
export function Unopened({ opened }: { opened: Opened | undefined }) {
  if (!opened) return <Loading />;
  if (opened.status === 'unreadable')
    return (
      <Notice title={UNREADABLE.title} text={UNREADABLE.text}>
        <Button tone="primary" onClick={() => location.reload()}>{t`Reload`}</Button>
      </Notice>
    );
  if (opened.status !== 'damaged')
    return (
      <Notice
        title={t`Not in this library`}
        text={t`This address is for something that was deleted, or is kept in another browser. The library can restore what was deleted lately. To move a game between browsers, export it there and open the file here.`}
      >
        <LinkButton href={ROUTES.library}>{t`Library`}</LinkButton>
      </Notice>
    );
  return <DamagedSave save={opened} />;
}
