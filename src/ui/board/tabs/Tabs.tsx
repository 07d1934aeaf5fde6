import { editionOf, PROJECTS, SIDES, type Project, type TabSpace } from '../../../engine';
import { PROJECT_NAMES } from '../../../words';
import { AmountView, Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { Part } from '../Part';
import { nextDiskSpace } from '../../play/paths';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import styles from './tabs.module.css';

const shortName = (project: Project) => PROJECT_NAMES[project].split(' ')[0];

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
      {orMoney && `/$${orMoney}`}
    </span>
  );
}

const Cost = ({ space }: { space: TabSpace }) =>
  space.cost > 0 && (
    <span className={styles.cost}>
      <Glyphs text={`${space.cost}{study}`} />
    </span>
  );

function Handle({ project, side }: { project: Project; side: string }) {
  const { goods } = editionOf(useSurface().table).tabs[project];
  return (
    <span className={styles.handle}>
      <Icon name={project} />
      <span>
        <b>{shortName(project)}</b>
        <Glyphs text={`${side} · ${goods}{goods}`} />
      </span>
    </span>
  );
}

function Tab({ project }: { project: Project }) {
  const { table } = useSurface();
  const { side, space: reached } = table.you.tabs[project];
  const nextDisk = nextDiskSpace(table, project);
  const stateOf = (space: TabSpace, index: number) => {
    if (index > reached) return index === reached + 1 ? 'next' : 'hidden';
    if (!space.project) return 'revealed';
    return nextDisk >= 0 && index >= nextDisk ? 'waiting' : 'built';
  };
  return (
    <div role="group" aria-label={`${PROJECT_NAMES[project]} tab`} className={styles.tab}>
      <Handle project={project} side={side} />
      {editionOf(table).tabs[project][side].map((space, index) => {
        const state = stateOf(space, index);
        return (
          <Piece key={index} target={['tab', project, index]} className={styles.space} data-state={state}>
            {index > reached && <Cost space={space} />}
            {state === 'waiting' && <Disk holder="you" icon={project} />}
            {state === 'built' && <Icon name="check" className={styles.built} />}
            <Printed space={space} />
          </Piece>
        );
      })}
    </div>
  );
}

/** Both sides of a tab, to choose between. */
function Sides({ project }: { project: Project }) {
  const tab = editionOf(useSurface().table).tabs[project];
  return (
    <div role="group" aria-label={`${PROJECT_NAMES[project]} tab`} className={styles.sides}>
      {SIDES.map((side) => (
        <Piece key={side} target={['side', project, side]} className={styles.tab}>
          <Handle project={project} side={side} />
          {tab[side].map((space, index) => (
            <span key={index} className={styles.space} data-state="next">
              <Cost space={space} />
              <Printed space={space} />
            </span>
          ))}
        </Piece>
      ))}
    </div>
  );
}

export function Tabs() {
  const { table, statusOf } = useSurface();
  const Strip = table.step === 'tabs' && statusOf ? Sides : Tab;
  return (
    <Part name="Project tabs" className={styles.tabs}>
      {PROJECTS.map((project) => (
        <Strip key={project} project={project} />
      ))}
    </Part>
  );
}
