import { t } from '@lingui/core/macro';
import { ScrollText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Icon } from '../../kit';
import type { Pane } from './panes';

const LABELS: Record<Pane, [string, ReactNode]> = {
  round: [t`Timeline`, <Icon key="icon" name="andrew" />],
  map: [t`Map`, <Icon key="icon" name="link" />],
  regions: [
    t({ message: 'Tracks', comment: 'The transport tracks. It labels a narrow button.' }),
    <Icon key="icon" name="railroad" />,
  ],
  company: [t`Company`, <Icon key="icon" name="employees" />],
  donations: [t`Donations`, <Icon key="icon" name="donation" />],
  supply: [
    t({ message: 'Supply', comment: 'The Department tiles on offer.' }),
    <Icon key="icon" name="department" />,
  ],
  log: [
    t({ message: 'Log', comment: 'What has happened in the game.' }),
    <ScrollText key="icon" size="1em" />,
  ],
};

interface Props {
  pane: Pane;
  pressed: boolean;
  wanted: boolean;
  name?: string;
  onShow(pane: Pane): void;
}

/** Brings a part of the table forward. */
export const PaneButton = memo(function PaneButton({ pane, pressed, wanted, name, onShow }: Props) {
  const [label, icon] = LABELS[pane];
  return (
    <button
      type="button"
      data-pane-button={pane}
      aria-pressed={pressed}
      data-wanted={wanted || undefined}
      onClick={() => onShow(pane)}
    >
      {icon}
      <span>{name ?? label}</span>
    </button>
  );
});
