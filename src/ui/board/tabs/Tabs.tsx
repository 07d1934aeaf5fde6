import { t } from '@lingui/core/macro';
import { memo } from 'react';
import {
  editionOf,
  nextDiskSpace,
  PROJECTS,
  SIDES,
  tabSpaces,
  type Project,
  type Side,
  type TabSpace,
} from '../../../engine';
import { dollars, PROJECT_NAMES } from '../../../words';
import { AmountView, Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByReading, memoByValue } from '../memo';
import { Part } from '../Part';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import styles from './tabs.module.css';

const SHORT_NAMES: Record<Project, string> = {
  ...PROJECT_NAMES,
  public: t({ message: 'Public', comment: 'Short for Public Infrastructure, on its tab.' }),
};

const tabName = (kind: string) => t({ message: `${kind} tab`, comment: 'The tab of a kind of project.' });

function Printed({ space: { project, income = {}, orMoney, vp, donationCap } }: { space: TabSpace }) {
  if (vp)
    return (
      <b className={styles.points}>
        <Glyphs text={`${vp}{vp}`} />
      </b>
    );
  if (donationCap)
    return (
      <b className={styles.points}>
        <Glyphs text={`+${donationCap}{donation}`} />
      </b>
    );
  if (!project) return null;
  return (
    <span className={styles.income}>
      {Object.keys(income).length > 0 ? <AmountView amount={income} /> : '–'}
      {orMoney && `/${dollars(orMoney)}`}
    </span>
  );
}

const Cost = ({ space }: { space: TabSpace }) =>
  space.cost > 0 && (
    <span className={styles.cost}>
      <Glyphs text={`${space.cost}{study}`} />
    </span>
  );

interface HandleProps {
  project: Project;
  side: Side;
  goods: number;
}

const Handle = memo(function Handle({ project, side, goods }: HandleProps) {
  return (
    <span className={styles.handle}>
      <Icon name={project} />
      <span>
        <b>{SHORT_NAMES[project]}</b>
        <span className={styles.side}>
          {side}
          <span className={styles.goods}>
            <Glyphs text={` · ${goods}{goods}`} />
          </span>
        </span>
      </span>
    </span>
  );
});

interface SpaceProps {
  piece: PieceState;
  project: Project;
  space: TabSpace;
  state: 'hidden' | 'next' | 'revealed' | 'waiting' | 'built';
}

const Space = memoByValue(function Space({ piece, project, space, state }: SpaceProps) {
  return (
    <Piece piece={piece} className={styles.space} data-state={state}>
      {(state === 'next' || state === 'hidden') && <Cost space={space} />}
      {state === 'waiting' && <Disk holder="you" icon={project} />}
      {state === 'built' && <Icon name="check" className={styles.built} />}
      <Printed space={space} />
    </Piece>
  );
});

function spacesOf({ table, pieceAt }: Surface, project: Project): SpaceProps[] {
  const reached = table.you.tabs[project].space;
  const nextDisk = nextDiskSpace(table, project);
  const stateOf = (space: TabSpace, index: number) => {
    if (index > reached) return index === reached + 1 ? 'next' : 'hidden';
    if (!space.project) return 'revealed';
    return nextDisk >= 0 && index >= nextDisk ? 'waiting' : 'built';
  };
  return tabSpaces(table, project).map((space, index) => ({
    piece: pieceAt(['tab', project, index]),
    project,
    space,
    state: stateOf(space, index),
  }));
}

const theTab = ({ surface, project }: HandleProps & { surface: Surface }) => [
  surface.table.you.tabs[project],
];

const TabView = memoByReading(theTab, function TabView({ surface, ...handle }) {
  return (
    <div
      role="group"
      aria-label={tabName(PROJECT_NAMES[handle.project])}
      data-kind={handle.project}
      className={styles.tab}
    >
      <Handle {...handle} />
      {spacesOf(surface, handle.project).map((space, index) => (
        <Space key={index} {...space} />
      ))}
    </div>
  );
});

type SideProps = HandleProps & { piece: PieceState; spaces: readonly TabSpace[] };

/** One side of a tab, to choose. */
const SideView = memoByValue(function SideView({ piece, spaces, ...handle }: SideProps) {
  return (
    <Piece piece={piece} data-kind={handle.project} className={styles.tab}>
      <Handle {...handle} />
      {spaces.map((space, index) => (
        <span key={index} className={styles.space} data-state="next">
          <Cost space={space} />
          <Printed space={space} />
        </span>
      ))}
    </Piece>
  );
});

const theTabs = ({ surface: { table } }: { surface: Surface }) => [table.you.tabs, table.step === 'tabs'];

export const TabsPart = memoByReading(theTabs, function TabsPart({ surface }) {
  const { table, playable, pieceAt } = surface;
  return (
    <Part name={t`Project tabs`} className={styles.tabs}>
      {PROJECTS.map((project) => {
        const tab = editionOf(table).tabs[project];
        return table.step === 'tabs' && playable ? (
          <div
            key={project}
            role="group"
            aria-label={tabName(PROJECT_NAMES[project])}
            className={styles.sides}
          >
            {SIDES.map((side) => (
              <SideView
                key={side}
                piece={pieceAt(['side', project, side])}
                project={project}
                side={side}
                goods={tab.goods}
                spaces={tab[side]}
              />
            ))}
          </div>
        ) : (
          <TabView
            key={project}
            project={project}
            side={table.you.tabs[project].side}
            goods={tab.goods}
            surface={surface}
          />
        );
      })}
    </Part>
  );
});
