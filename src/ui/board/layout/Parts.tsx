import { t } from '@lingui/core/macro';
import { donationCost } from '../../../engine';
import { dollars } from '../../../words';
import type { LogFrame } from '../../../words/table';
import { CompanyPart } from '../company/Company';
import { DonationsPart } from '../donations/Donations';
import { Log } from '../log/Log';
import { MapPart } from '../map/MapBoard';
import { memoByValue } from '../memo';
import { RuleLink } from '../Part';
import { SupplyPart } from '../supply/Supply';
import type { Surface } from '../surface';
import { TabsPart } from '../tabs/Tabs';
import { Round } from '../timeline/Round';
import { TracksPart } from '../tracks/Tracks';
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
  surface: Surface;
  choosingSides: boolean;
  frames: readonly LogFrame[];
  onBrowse?(): void;
  onNetwork?(): void;
}

/** The parts of the table in their places. */
export const Parts = memoByValue(function Parts(props: Props) {
  const { tabsOnTop, wanted, show, spread, inMapsPlace, coversMap, showMap } = props;
  const { surface, choosingSides, frames, onBrowse, onNetwork } = props;
  // On a smaller screen the Supply is spread out only in the setup, which needs the donations.
  const drawers = DRAWERS.filter(
    (each) => !spread || each === 'donations' || (inMapsPlace && each === 'log'),
  );
  const drawer = drawers.includes(props.drawer) ? props.drawer : 'donations';
  const price = dollars(donationCost(surface.table));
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
          <Round surface={surface} onBrowse={onBrowse} />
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
              <span className={styles.note} />
              <RuleLink topic="departments" />
            </div>
          )}
          <div inert={coversMap} className={styles.map}>
            <MapPart surface={surface} onNetwork={onNetwork} />
          </div>
          {coversMap && (
            <div
              role="group"
              aria-label={DRAWER_NAMES.supply}
              tabIndex={0}
              data-scrolls
              className={styles.spread}
            >
              <SupplyPart surface={surface} spread={inMapsPlace || !choosingSides} />
            </div>
          )}
        </div>
        <div data-scrolls className={styles.tracks}>
          <TracksPart surface={surface} />
        </div>
      </div>
      <div className={styles.right}>
        <div data-scrolls className={styles.company}>
          <CompanyPart surface={surface} />
        </div>
        <div data-scrolls className={styles.tabs}>
          <TabsPart surface={surface} />
        </div>
        <div data-drawer={drawer} className={styles.drawer}>
          <div className={styles.handles}>
            {paneButton('regions', tabsOnTop, t({ message: 'Tabs', context: 'the project tabs' }))}
            {drawers.map((each) => paneButton(each, each === drawer))}
            <span className={styles.note}>
              {drawer === 'donations' &&
                t({ message: `Your next costs ${price}`, comment: 'Your next donation.' })}
            </span>
            {drawer !== 'log' && (
              <RuleLink topic={drawer === 'supply' ? 'departments' : 'donations'} className={styles.rule} />
            )}
          </div>
          <div
            role="group"
            aria-label={DRAWER_NAMES[drawer]}
            tabIndex={drawer === 'log' ? undefined : 0}
            data-scrolls
            className={styles.contents}
          >
            {drawer === 'donations' && <DonationsPart surface={surface} />}
            {drawer === 'supply' && <SupplyPart surface={surface} />}
            {drawer === 'log' && <Log frames={frames} voice={surface.voice} />}
          </div>
        </div>
      </div>
    </main>
  );
});
