import { t } from '@lingui/core/macro';
import { Dialog } from '../kit';
import { WayList, type Way } from '../ladder/WayList';
import { ROUTES } from '../routes';

const WAYS: Way[] = [
  {
    name: t`Play with the box`,
    detail: t`You play on the table, and the app runs Andrew.`,
    href: ROUTES.companion(),
    icon: 'andrew',
  },
  {
    name: t`Score pad`,
    detail: t`Score a game that you played on the table.`,
    href: ROUTES.pad(),
    icon: 'management',
  },
  {
    name: t`Your box`,
    detail: t`Check the app’s figures against your own copy.`,
    href: ROUTES.box,
    icon: 'goods',
  },
];

/** The home screen's one door to everything for the cardboard game. */
export default function BoxDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t`With the box`} onClose={onClose}>
      <WayList ways={WAYS} />
    </Dialog>
  );
}
