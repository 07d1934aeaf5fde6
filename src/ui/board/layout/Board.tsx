import { ScrollText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { donationCost } from '../../../engine';
import type { LogFrame } from '../../../words/table';
import { Icon } from '../../kit';
import { AndrewPanel } from '../andrew/AndrewPanel';
import { Company } from '../company/Company';
import { Donations } from '../donations/Donations';
import { Log } from '../log/Log';
import { MapBoard } from '../map/MapBoard';
import { RuleLink } from '../Part';
import { Supply } from '../supply/Supply';
import { useSurface } from '../surface';
import { Tabs } from '../tabs/Tabs';
import { Timeline } from '../timeline/Timeline';
import { Tip } from '../touch/Tip';
import { Tracks } from '../tracks/Tracks';
import styles from './board.module.css';
import { DRAWERS, PANES, type Pane, type Panes } from './panes';

const LABELS: Record<Pane, [string, ReactNode]> = {
  round: ['Timeline', <Icon key="icon" name="andrew" />],
  map: ['Map', <Icon key="icon" name="link" />],
  regions: ['Tracks', <Icon key="icon" name="railroad" />],
  company: ['Company', <Icon key="icon" name="employees" />],
  donations: ['Donations', <Icon key="icon" name="donation" />],
  supply: ['Supply', <Icon key="icon" name="department" />],
  log: ['Log', <ScrollText key="icon" size="1em" />],
};

interface PaneButtonProps {
  pane: Pane;
  pressed: boolean;
  wanted: boolean;
  onShow(pane: Pane): void;
}

const PaneButton = memo(function PaneButton({ pane, pressed, wanted, onShow }: PaneButtonProps) {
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
      {label}
    </button>
  );
});

interface Props {
  /** For the log. */
  frames: readonly LogFrame[];
  animate: boolean;
  panes: Panes;
  header: ReactNode;
  footer: ReactNode;
  onBrowse?(): void;
}

/** The whole table, laid out for any screen. It fills its parent, and draws the enclosing `BoardSurface`. */
export function Board({ frames, animate, panes, header, footer, onBrowse }: Props) {
  const { table } = useSurface();
  const { pane, drawer, wanted, show } = panes;
  const paneButton = (each: Pane, current: Pane) => (
    <PaneButton
      key={each}
      pane={each}
      pressed={each === current}
      wanted={wanted.includes(each)}
      onShow={show}
    />
  );
  return (
    <div className={styles.board} data-pane={pane} data-still={!animate || undefined}>
      {header}
      <main className={styles.table}>
        <div className={styles.left}>
          <div className={styles.round}>
            <Timeline />
            <AndrewPanel onBrowse={onBrowse} />
          </div>
          <MapBoard className={styles.map} />
          <div className={styles.tracks}>
            <Tracks />
          </div>
        </div>
        <div className={styles.right}>
          <Company className={styles.company} />
          <div className={styles.tabs}>
            <Tabs />
          </div>
          <div className={styles.drawer}>
            <div className={styles.handles}>
              {DRAWERS.map((each) => paneButton(each, drawer))}
              <span>{drawer === 'donations' && `Your next costs $${donationCost(table)}`}</span>
              {drawer !== 'log' && (
                <RuleLink
                  topic={drawer === 'supply' ? 'departments' : 'donations'}
                  about={drawer === 'supply' ? 'Departments' : 'donations'}
                />
              )}
            </div>
            <div
              role="group"
              aria-label={`${LABELS[drawer][0]} drawer`}
              tabIndex={drawer === 'log' ? undefined : 0}
              className={styles.contents}
            >
              {drawer === 'donations' && <Donations />}
              {drawer === 'supply' && <Supply />}
              {drawer === 'log' && <Log frames={frames} />}
            </div>
          </div>
        </div>
        <Tip />
      </main>
      {footer}
      <nav aria-label="Parts of the table" className={styles.nav}>
        {PANES.map((each) => paneButton(each, pane))}
      </nav>
    </div>
  );
}
