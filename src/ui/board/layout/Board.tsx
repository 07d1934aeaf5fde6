import { t } from '@lingui/core/macro';
import { ScrollText } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { donationCost } from '../../../engine';
import { dollars } from '../../../words';
import type { LogFrame } from '../../../words/table';
import { Icon } from '../../kit';
import { Company } from '../company/Company';
import { Details } from '../details/Details';
import { Donations } from '../donations/Donations';
import { Log } from '../log/Log';
import { MapBoard } from '../map/MapBoard';
import { RuleLink } from '../Part';
import { Supply } from '../supply/Supply';
import { useSurface } from '../surface';
import { Tabs } from '../tabs/Tabs';
import { Round } from '../timeline/Round';
import { Arrows } from '../touch/Arrows';
import { Tracks } from '../tracks/Tracks';
import styles from './board.module.css';
import { DRAWERS, PANES, type Drawer, type Pane, type Panes } from './panes';
import { TaskContext } from './Task';
import { useSpread } from './useSpread';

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

const DRAWER_NAMES: Record<Drawer, string> = {
  donations: t`Donations drawer`,
  supply: t`Supply drawer`,
  log: t`Log drawer`,
};

interface PaneButtonProps {
  pane: Pane;
  pressed: boolean;
  wanted: boolean;
  name?: string;
  onShow(pane: Pane): void;
}

const PaneButton = memo(function PaneButton({ pane, pressed, wanted, name, onShow }: PaneButtonProps) {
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

interface Props {
  /** For the log. */
  frames: readonly LogFrame[];
  animate: boolean;
  panes: Panes;
  header: ReactNode;
  footer: ReactNode;
  /** For the side panel: a hint, the guide, a plan. It scrolls inside the `panel` container. */
  panel?: ReactNode;
  onBrowse?(): void;
  /** A press on the network's badge. Without it, the badge opens the Reference. */
  onNetwork?(): void;
}

/** The whole table, laid out for any screen. It fills its parent, and draws the enclosing `BoardSurface`. */
export function Board({ frames, animate, panes, header, footer, panel, onBrowse, onNetwork }: Props) {
  const { table, marks, playable } = useSurface();
  const { pane, tabsOnTop, wanted, show } = panes;
  const choosingSides = table.step === 'tabs' && playable;
  const { spread, inMapsPlace, coversMap, showMap } = useSpread(table, choosingSides, panes);
  const drawers = DRAWERS.filter((each) => !spread || each !== 'supply');
  const drawer = drawers.includes(panes.drawer) ? panes.drawer : 'donations';
  const [taskElement, setTaskElement] = useState<HTMLElement | null>(null);
  const showWanted = () => wanted[0] && show(wanted[0]);
  const price = dollars(donationCost(table));
  const paneButton = (each: Pane, pressed: boolean, name?: string) => (
    <PaneButton
      key={each}
      pane={each}
      name={name}
      pressed={pressed}
      wanted={wanted.includes(each)}
      onShow={show}
    />
  );
  return (
    <div className={styles.frame}>
      <div
        className={styles.board}
        data-board
        data-pane={pane}
        data-tabs-on-top={tabsOnTop || undefined}
        data-sides={(choosingSides && (spread || pane === 'regions')) || undefined}
        data-setup={(coversMap && table.round === 0) || undefined}
        data-shop={(table.step === 'start' && playable) || undefined}
        data-still={!animate || undefined}
      >
        <div className={styles.head}>{header}</div>
        <main className={styles.table}>
          <div className={styles.left}>
            <div className={styles.round}>
              <Round onBrowse={onBrowse} />
            </div>
            <div className={styles.middle}>
              {inMapsPlace && (
                <div className={styles.handles}>
                  <PaneButton
                    pane="supply"
                    pressed={coversMap}
                    wanted={wanted.includes('supply')}
                    onShow={() => showMap(false)}
                  />
                  <PaneButton pane="map" pressed={!coversMap} wanted={false} onShow={() => showMap(true)} />
                  <span />
                  <RuleLink topic="departments" />
                </div>
              )}
              <div inert={coversMap} className={styles.map}>
                <MapBoard onNetwork={onNetwork} />
              </div>
              {coversMap && (
                <div
                  role="group"
                  aria-label={DRAWER_NAMES.supply}
                  tabIndex={0}
                  data-scrolls
                  className={styles.spread}
                >
                  <Supply spread={inMapsPlace || !choosingSides} />
                </div>
              )}
            </div>
            <div data-scrolls className={styles.tracks}>
              <Tracks />
            </div>
          </div>
          <div className={styles.right}>
            <div data-scrolls className={styles.company}>
              <Company />
            </div>
            <div data-scrolls className={styles.tabs}>
              <Tabs />
            </div>
            <div className={styles.drawer}>
              <div className={styles.handles}>
                {paneButton('regions', tabsOnTop, t({ message: 'Tabs', context: 'the project tabs' }))}
                {drawers.map((each) => paneButton(each, each === drawer))}
                <span>
                  {drawer === 'donations' &&
                    t({ message: `Your next costs ${price}`, comment: 'Your next donation.' })}
                </span>
                {drawer !== 'log' && <RuleLink topic={drawer === 'supply' ? 'departments' : 'donations'} />}
              </div>
              <div
                role="group"
                aria-label={DRAWER_NAMES[drawer]}
                tabIndex={drawer === 'log' ? undefined : 0}
                data-scrolls
                className={styles.contents}
              >
                {drawer === 'donations' && <Donations />}
                {drawer === 'supply' && <Supply />}
                {drawer === 'log' && <Log frames={frames} />}
              </div>
            </div>
          </div>
        </main>
        <div className={styles.dock}>
          <div className={styles.details}>
            <TaskContext value={{ element: taskElement, showWanted }}>
              <Details panel={panel} />
            </TaskContext>
          </div>
          <div ref={setTaskElement} data-task className={styles.task} />
          <div className={styles.prompt}>{footer}</div>
        </div>
        <nav aria-label={t`Parts of the table`} className={styles.nav}>
          {PANES.map((each) => paneButton(each, each === pane))}
        </nav>
      </div>
      {marks.arrows && <Arrows arrows={marks.arrows} />}
    </div>
  );
}
