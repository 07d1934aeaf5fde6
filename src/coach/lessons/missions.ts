/** Lessons about where employees are sent, and when they come home. */
import {
  addAmount,
  AMOUNT_KINDS,
  chooserOf,
  incomeChance,
  incomeOfOne,
  must,
  PROJECTS,
  REGIONS,
  rowOutlook,
  tabIncome,
  type Amount,
  type Region,
  type Table,
} from '../../engine';
import { actionsOf, eventsOf, roughVp, weightiest, type Course, type Detector } from './contrast';

const sentTo = (course: Course, region: Region) =>
  eventsOf(course, 'missionBegan').filter((event) => event.region === region).length;

const broughtBack = (course: Course) => eventsOf(course, 'returned')[0]?.employees ?? 0;

const projectIncome = (table: Table): Amount =>
  PROJECTS.reduce((sum, project) => addAmount(sum, tabIncome(table, project)), {});

/** What the employees who came home were paid, and the projects with them. */
function incomeTaken({ events }: Course): Amount {
  const from = events.findIndex(({ type }) => type === 'returned');
  let sum: Amount = {};
  for (const event of from < 0 ? [] : events.slice(from + 1)) {
    if (event.type !== 'gained' || !['track', 'tab'].includes(event.place.at)) break;
    sum = addAmount(sum, event.amount);
  }
  return sum;
}

const nobodyWaiting: Detector = {
  explains: ['department', 'income'],
  find: ({ yours, better }) =>
    weightiest(
      REGIONS.map((region) => {
        const waiting = better.end.you.missions[region];
        if (waiting === 0 || yours.end.you.missions[region] > 0) return;
        const chance = incomeChance(better.end, region);
        if (chance?.round !== better.end.round + 1 || chance.by === 'andrew') return;
        // Every row may lead to one region, and in a round of yours the call is then still your own.
        const sure = chooserOf(chance.round) === 'andrew';
        const pays = incomeOfOne(better.end, region);
        const action = must(chance.actions[0], 'action');
        return {
          kind: 'nobodyWaiting',
          region,
          sure,
          action,
          waiting,
          pays,
          weight: (sure ? 6 : 2) + roughVp(pays),
        };
      }),
    ),
};

const allBack: Detector = {
  explains: ['income'],
  find({ yours, better }) {
    const [returned] = eventsOf(yours, 'returned');
    if (!returned || broughtBack(better) === 0) return;
    const { region } = returned;
    const left = returned.employees - broughtBack(better);
    const chance = incomeChance(better.end, region);
    if (left <= 0 || yours.end.you.missions[region] > 0 || !chance) return;
    const pays = projectIncome(better.end);
    if (roughVp(pays) === 0) return;
    return { kind: 'allBack', region, left, round: chance.round, pays, weight: 3 + roughVp(pays) };
  },
};

const leftAway: Detector = {
  explains: ['income'],
  find({ yours, better }) {
    const [returned] = eventsOf(better, 'returned');
    if (!returned || broughtBack(yours) >= returned.employees) return;
    const [ours, theirs] = [incomeTaken(yours), incomeTaken(better)];
    const lost: Amount = {};
    for (const kind of AMOUNT_KINDS) lost[kind] = Math.max(0, (theirs[kind] ?? 0) - (ours[kind] ?? 0));
    if (roughVp(lost) === 0) return;
    const { region, employees } = returned;
    const stranded = !incomeChance(yours.end, region);
    const weight = roughVp(lost) + 2 * (employees - broughtBack(yours));
    return { kind: 'leftAway', region, stranded, lost, yours: broughtBack(yours), better: employees, weight };
  },
};

/** Income that is only this many rounds later is no long wait. */
const SOON_ENOUGH = 1;

const longWait: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const chances = (more: Course, fewer: Course) =>
      REGIONS.filter((region) => sentTo(more, region) > sentTo(fewer, region))
        .map((region) => ({ region, round: incomeChance(more.end, region)?.round ?? null }))
        .sort((a, b) => (a.round ?? Infinity) - (b.round ?? Infinity));
    const [ours, theirs] = [chances(yours, better).at(-1), chances(better, yours)[0]];
    if (!ours || !theirs?.round) return;
    const wait = (ours.round ?? Infinity) - theirs.round;
    if (wait <= SOON_ENOUGH) return;
    return { kind: 'longWait', yours: ours, better: theirs, weight: Math.min(7, 1.5 * wait) };
  },
};

const stayedHome: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const [ours, theirs] = [yours, better].map((course) => eventsOf(course, 'missionBegan').length) as [
      number,
      number,
    ];
    const region = REGIONS.find((region) => sentTo(better, region) > sentTo(yours, region));
    const round = region && incomeChance(better.end, region)?.round;
    const worked = eventsOf(yours, 'worked').length >= eventsOf(better, 'worked').length;
    if (ours >= theirs || !region || !round || !worked) return;
    return { kind: 'stayedHome', region, round, yours: ours, better: theirs, weight: 3 * (theirs - ours) };
  },
};

const emptyIncome: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (!actions) return;
    const [ours, theirs] = [
      rowOutlook(contrast.start, actions.yours),
      rowOutlook(contrast.start, actions.better),
    ];
    const region = ours.event.income;
    const home =
      theirs.event.income && theirs.returning > 0
        ? { region: theirs.event.income, employees: theirs.returning, pays: theirs.income }
        : null;
    if (ours.returning > 0 || (!home && (!region || theirs.event.income))) return;
    const lost = region ? roughVp(incomeOfOne(contrast.start, region)) : 0;
    return { kind: 'emptyIncome', ...actions, region, home, weight: (lost + roughVp(theirs.income)) / 2 };
  },
};

export const MISSION_DETECTORS = [nobodyWaiting, allBack, leftAway, longWait, stayedHome, emptyIncome];
