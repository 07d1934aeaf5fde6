/** Reasons about where employees are sent, and when they come home. */
import {
  addAmount,
  chooserOf,
  editionOf,
  roomAt,
  incomeChance,
  incomeOfOne,
  must,
  REGIONS,
  rowOutlook,
  type Amount,
  type Region,
} from '../../engine';
import {
  actionsOf,
  eventsOf,
  excess,
  payIn,
  projectIncome,
  roughVp,
  weightiest,
  type Course,
  type Detector,
} from './contrast';

const sentTo = (course: Course, region: Region) =>
  eventsOf(course, 'missionBegan').filter((event) => event.region === region).length;

const broughtBack = (course: Course) => eventsOf(course, 'returned')[0]?.employees ?? 0;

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
    return { kind: 'allBack', region, round: chance.round, pays, weight: 3 + roughVp(pays) };
  },
};

const leftAway: Detector = {
  explains: ['income'],
  find({ yours, better, changes }) {
    const [returned] = eventsOf(better, 'returned');
    if (!returned || broughtBack(yours) >= returned.employees) return;
    const lost = excess(incomeTaken(better), incomeTaken(yours));
    if (roughVp(lost) === 0) return;
    const { region, employees } = returned;
    const stranded = !incomeChance(yours.end, region);
    const { lobby } = editionOf(yours.end);
    const rehired =
      roomAt(yours.end, lobby).lying === 0 &&
      changes.some(
        (change) => !change.yours && change.better?.move.type === 'move' && change.better.move.from === lobby,
      );
    const weight = roughVp(lost) + 3 * (employees - broughtBack(yours)) + (rehired ? 8 : 0);
    return { kind: 'leftAway', region, stranded, lost, rehired, weight };
  },
};

/** The regions to which one way of playing sends more than the other. */
const favouredBy = (more: Course, fewer: Course) =>
  REGIONS.filter((region) => sentTo(more, region) > sentTo(fewer, region));

const longWait: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const chances = (more: Course, fewer: Course) =>
      favouredBy(more, fewer)
        .map((region) => ({ region, round: incomeChance(more.end, region)?.round ?? null }))
        .sort((a, b) => (a.round ?? Infinity) - (b.round ?? Infinity));
    const [ours, theirs] = [chances(yours, better).at(-1), chances(better, yours)[0]];
    if (!ours || !theirs?.round) return;
    const wait = (ours.round ?? Infinity) - theirs.round;
    if (wait <= 0) return;
    return {
      kind: 'longWait',
      yours: ours,
      better: { ...theirs, round: theirs.round },
      weight: Math.min(9, 1.5 * wait),
    };
  },
};

const richerRegion: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const [ours, theirs] = [favouredBy(yours, better)[0], favouredBy(better, yours)[0]];
    if (!ours || !theirs || !incomeChance(better.end, theirs)) return;
    const [poor, rich] = [payIn(better.end, ours), payIn(better.end, theirs)];
    const weight = 1.5 * (roughVp(rich) - roughVp(poor)) * (sentTo(better, theirs) - sentTo(yours, theirs));
    if (weight <= 0) return;
    return {
      kind: 'richerRegion',
      yours: { region: ours, pays: poor },
      better: { region: theirs, pays: rich },
      weight,
    };
  },
};

/** What the Departments paid for their employees' work. */
const earnings = (course: Course): Amount =>
  eventsOf(course, 'gained').reduce(
    (sum, { amount, place }) => (place.at === 'cell' ? addAmount(sum, amount) : sum),
    {},
  );

const stayedHome: Detector = {
  explains: ['department'],
  find({ yours, better }) {
    const [ours, theirs] = [yours, better].map((course) => eventsOf(course, 'missionBegan').length) as [
      number,
      number,
    ];
    const region = favouredBy(better, yours)[0];
    const round = region && incomeChance(better.end, region)?.round;
    const built = eventsOf(better, 'projectBuilt').length > eventsOf(yours, 'projectBuilt').length;
    if (ours >= theirs || !region || !round || built) return;
    return {
      kind: 'stayedHome',
      region,
      round,
      more: excess(earnings(better), earnings(yours)),
      weight: 4.5 * (theirs - ours),
    };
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

export const MISSION_DETECTORS = [
  nobodyWaiting,
  allBack,
  leftAway,
  longWait,
  richerRegion,
  stayedHome,
  emptyIncome,
];
