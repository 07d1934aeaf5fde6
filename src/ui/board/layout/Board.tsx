import { t } from '@lingui/core/macro';
import { useMemo, useState, type ReactNode } from 'react';
import type { LogFrame } from '../../../words/table';
import { Details } from '../details/Details';
import { memoByValue } from '../memo';
import { SurfaceContext, useSurfaceOf, type SurfaceProps } from '../surface';
import { Arrows } from '../touch/Arrows';
import { OffersContext } from '../touch/offers';
import styles from './board.module.css';
import { PaneButton } from './PaneButton';
import { PANES, type Panes } from './panes';
import { Parts } from './Parts';
import { TaskContext } from './Task';
import { useSpread } from './useSpread';

const Nav = memoByValue(function Nav({ pane, wanted, show }: Pick<Panes, 'pane' | 'wanted' | 'show'>) {
  return (
    <nav aria-label={t`Parts of the table`} className={styles.nav}>
      {PANES.map((each) => (
        <PaneButton
          key={each}
          pane={each}
          pressed={each === pane}
          wanted={wanted.includes(each)}
          onShow={show}
        />
      ))}
    </nav>
  );
});

interface Props extends SurfaceProps {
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
  /** What lies over the table. */
  children?: ReactNode;
}

/**
 * The whole table, laid out for any screen. It fills its parent. The parts are handed the surface, and are kept out
 * of its context: after each move, React would search all their pieces for readers of it.
 */
export function Board(props: Props) {
  const { frames, animate, panes, header, footer, panel, onBrowse, onNetwork, children } = props;
  const [surface, offers] = useSurfaceOf(props);
  const { table, marks, playable } = surface;
  const { pane, drawer, tabsOnTop, wanted, show } = panes;
  const choosingSides = table.step === 'tabs' && playable;
  const spreading = useSpread(table, choosingSides, panes);
  const { spread, coversMap } = spreading;
  const [taskElement, setTaskElement] = useState<HTMLElement | null>(null);
  const [firstWanted] = wanted;
  const taskPlace = useMemo(
    () => ({ element: taskElement, showWanted: () => firstWanted && show(firstWanted) }),
    [taskElement, firstWanted, show],
  );
  return (
    <OffersContext value={offers}>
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
          <div className={styles.head}>
            <SurfaceContext value={surface}>{header}</SurfaceContext>
          </div>
          <Parts
            {...spreading}
            surface={surface}
            drawer={drawer}
            tabsOnTop={tabsOnTop}
            wanted={wanted}
            show={show}
            choosingSides={choosingSides}
            frames={frames}
            onBrowse={onBrowse}
            onNetwork={onNetwork}
          />
          <SurfaceContext value={surface}>
            <div className={styles.dock}>
              <div className={styles.details}>
                <TaskContext value={taskPlace}>
                  <Details panel={panel} />
                </TaskContext>
              </div>
              <div ref={setTaskElement} data-task className={styles.task} />
              <div className={styles.prompt}>{footer}</div>
            </div>
          </SurfaceContext>
          <Nav pane={pane} wanted={wanted} show={show} />
        </div>
        {marks.arrows && <Arrows arrows={marks.arrows} />}
      </div>
      <SurfaceContext value={surface}>{children}</SurfaceContext>
    </OffersContext>
  );
}
