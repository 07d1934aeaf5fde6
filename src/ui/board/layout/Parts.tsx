import { t } from '@lingui/core/macro';
import { dollars } from '../../../words';
import type { LogFrame } from '../../../words/table';
import { Company } from '../company/Company';
import { Donations } from '../donations/Donations';
import { Log } from '../log/Log';
import { MapBoard } from '../map/MapBoard';
import { memoByValue } from '../memo';
import { RuleLink } from '../Part';
import { Supply } from '../supply/Supply';
import { Tabs } from '../tabs/Tabs';
import { Round } from '../timeline/Round';
import { Tracks } from '../tracks/Tracks';
import styles from './board.module.css';
import { PaneButton } from './PaneButton';
import { DRAWERS, type Drawer, type Pane, type Panes } from './panes';
import type { Spread } from './useSpread';

const DRAWER_NAMES: Record<Drawer, string> = {
  donations: t`Donations drawer`,
  supply: t`Supply drawer`,
  log: t`Log drawer`,
};

interface Props extends Spread, Omit<Panes, 'pane'> {
  choosingSides: boolean;
  donationCost: number;
  /** Only while the log is in front. */
  frames: readonly LogFrame[] | undefined;
  onBrowse?(): void;
  onNetwork?(): void;
}

/** The parts of the table in their places. Each follows the position by itself. */
export const Parts = memoByValue(function Parts(props: Props) {
  const { tabsOnTop, wanted, show, spread, inMapsPlace, coversMap, showMap } = props;
  const { choosingSides, frames, onBrowse, onNetwork } = props;
  // On a smaller screen the Supply is spread out only in the setup, which needs the donations.
  const drawers = DRAWERS.filter(
    (each) => !spread || each === 'donations' || (inMapsPlace && each === 'log'),
  );
  const drawer = drawers.includes(props.drawer) ? props.drawer : 'donations';
  const price = dollars(props.donationCost);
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
            {drawer === 'log' && frames && <Log frames={frames} />}
          </div>
        </div>
      </div>
    </main>
  );
});
