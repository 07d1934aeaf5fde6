import { describe, expect, test } from 'vitest';
import { lessonFrom } from '../../src/coach/lessons';
import { THEME_OF } from '../../src/coach/lessons/insight';
import { leadingLessons } from '../../src/coach/lessons/mistakes';
import { adviceWords } from '../../src/words/practice/lessons';
import { dealGame, startGame } from '../../src/engine';
import {
  build,
  CELL,
  choose,
  DONE,
  inActivation,
  inDepartments,
  inEvent,
  position,
  projectsAt,
} from '../support/arrange';

/** This round's card and the next, whose back tells what Andrew will call. */
const NEXT = {
  hr: ['A20', 'N01'],
  management: ['A20', 'N06'],
  construction: ['A20', 'N11'],
  research: ['A20', 'N16'],
  unknown: ['A20', 'A01'],
};
const cards = NEXT.unknown;

const finance = (fields) => ({ type: 'work', cell: CELL.finance, station: 0, take: 'money', ...fields });
const bringBack = (employees) => ({ type: 'takeIncome', employees });
const donate = (donation) => ({ type: 'donate', donation });
const track = (region) => ({ type: 'advanceTrack', region });
const tab = (project) => ({ type: 'advanceTab', project });
const activate = (cell, station) => ({ type: 'activate', cell, station });
const fromLobby = (to) => ({ type: 'move', from: CELL.lobby, to });

/** Projects of yours, on the map and in your list. */
const holding = (...cities) => ({
  disks: Object.fromEntries(cities.map((city) => [city, ['you']])),
  projects: projectsAt(...cities),
});
function withProjects(cities, { you, ...changes } = {}) {
  const { disks, projects } = holding(...cities);
  return { cards, disks, ...changes, you: { projects, ...you } };
}
const EMPTY_LOBBY = { [CELL.lobby]: { lying: 0 } };
const BUILT = { space: 0, built: 1 };

const tabs = (sides) => ({
  type: 'chooseTabs',
  housing: 'A',
  commerce: 'A',
  industry: 'A',
  public: 'A',
  ...sides,
});
const OPENING = startGame(dealGame({ seed: 'lessons', difficulty: 'normal' }));
const RESERVING = { ...OPENING, step: 'reserve' };

/** For each cause: a position, the wrong play, the better one, and what must be said of them. */
const CASES = {
  nobodyWaiting: [
    inDepartments('management', { cards: NEXT.hr }),
    [finance({ mission: 'east' })],
    [finance({ mission: 'west' })],
    'Have someone waiting where the next income comes. Andrew is sure to call income in the West next. With nobody there you get nothing, and the first to come home brings $1.',
  ],
  allBack: [
    inEvent({ income: 'east' }, { cards, you: { missions: { east: 3 }, tabs: { commerce: BUILT } } }),
    [bringBack(3)],
    [bringBack(2)],
    'Leave someone on Mission for the next income. Income can come again in the East in round 3, and your projects pay their $2 only if someone is there to come home.',
  ],
  leftAway: [
    inEvent({ income: 'south' }, { cards, you: { missions: { south: 3 }, transport: { south: 2 } } }),
    [bringBack(1)],
    [bringBack(3)],
    'Bring more of your employees home. The income then pays $10 more.',
  ],
  longWait: [
    inDepartments('management', { cards, progress: { construction: 1, research: 1 } }),
    [finance({ mission: 'south' })],
    [finance({ mission: 'west' })],
    'Go where income will bring your employees home soonest. Income can come in the West in round 2, but in the South not before round 4.',
  ],
  stayedHome: [
    inDepartments('management', { cards }),
    [finance()],
    [finance({ mission: 'west' })],
    'Send more of your employees on Missions. The work then pays $3 more. Only a Mission collects income, which can come in the West in round 2.',
  ],
  emptyIncome: [
    position({ cards, you: { missions: { south: 3 }, transport: { south: 2 } } }),
    [choose('research')],
    [choose('management')],
    'Choose the row whose income you can collect. Management can bring 3 employees home from the South, for $15. Research uses up an income in the Midwest, with nobody there to collect it.',
  ],
  strongCard: [
    position({ cards: ['N01', 'A01'], rooms: EMPTY_LOBBY }),
    [choose('hr')],
    [choose('research')],
    // The five cards with that back slide 4, 4, 3, 3 and 3 spaces.
    'Read the back of Andrew’s card, and choose what gives him least. Over the cards that he could hold, Human Resources is worth 8 VP to him on average, and Research only 0.',
  ],
  calledAnyway: [
    position({ cards: NEXT.construction }),
    [choose('construction')],
    [choose('management')],
    'Do not spend your choice on what Andrew will call anyway. He is sure to call Construction next, so your builders get their turn for nothing.',
  ],
  fedAndrew: [
    inDepartments('research', {
      cards,
      andrew: { donations: ['rights-railroad'] },
    }),
    [track('east')],
    [tab('industry')],
    'Do not feed Andrew’s donations. He holds Human Rights (regions at Railroad), which counts what you have. This keeps it to 0 VP, not 3.',
  ],
  unready: [
    inActivation({
      cards: NEXT.research,
      rooms: { [CELL.research]: { lying: 1 }, [CELL.finance]: { lying: 1 } },
    }),
    [activate(CELL.finance, 1)],
    [activate(CELL.research, 1)],
    'Staff the action that Andrew will call next. The back of his card says Research. A round of Research then gives you 6 study, not 3 study.',
  ],
  slowRegion: [
    inDepartments(
      'research',
      withProjects(['chicago', 'pittsburgh', 'new-york'], {
        progress: { hr: 3, construction: 2 },
        you: { transport: { east: 1, midwest: 1 } },
      }),
    ),
    [tab('industry')],
    [track('midwest')],
    'Lift the slowest region of your network. Only your Stagecoach in the Midwest holds the network to 6 VP. At the next level it scores 9.',
  ],
  openLink: [
    inDepartments(
      'construction',
      withProjects(['chicago', 'new-york'], { you: { transport: { midwest: 1 } } }),
    ),
    [build('commerce', 'boston', 1)],
    [build('commerce', 'pittsburgh', 1)],
    'Close the gap in your network. Building in Pittsburgh joins Chicago and New York, for a network of 6 VP in place of 0.',
  ],
  offRoute: [
    inDepartments(
      'construction',
      withProjects(
        'san-francisco denver omaha chicago pittsburgh new-york washington atlanta new-orleans'.split(' '),
      ),
    ),
    [build('commerce', 'phoenix', 0)],
    [build('commerce', 'reno', 0)],
    'Build along a route between the major cities. That leaves you 1 project short of linking San Francisco, Chicago, New York and New Orleans, not 2.',
  ],
  bareTabs: [
    position({ cards, you: { tabs: { housing: BUILT, commerce: BUILT, industry: BUILT } } }),
    [choose('management')],
    [choose('research')],
    'Refill your tabs before you need them. They have no disk left to build, and only study reveals more. Research has 3 study ready to spend.',
  ],
  idleBuilders: [
    inDepartments('management', {
      cards,
      rooms: { [CELL.construction]: { standing: 7 } },
      you: { goods: 0 },
    }),
    [finance({ mission: 'west' })],
    [finance({ mission: 'west', take: 'goods' })],
    'Have goods in hand before Construction comes. A builder needs both a disk and goods. You then have enough for 2 projects, not 0.',
  ],
  nothingToBuild: [
    position({ cards, rooms: { [CELL.construction]: { standing: 7 } }, you: { goods: 1 } }),
    [choose('construction')],
    [choose('management')],
    'Keep Construction until every builder has something to build. You have 3 builders standing, and goods for only one project.',
  ],
  unstaffedAction: [
    position({ cards, rooms: { [CELL.research]: { standing: 0 } } }),
    [choose('research')],
    [choose('management')],
    'Choose an action for which your employees stand ready. Management has 2 standing, and Research has nobody.',
  ],
  thinStaff: [
    inDepartments('hr', { cards }),
    [fromLobby(CELL.hr), fromLobby(CELL.planning), DONE, activate(CELL.hr, 1), activate(CELL.planning, 1)],
    [
      fromLobby(CELL.research),
      fromLobby(CELL.research),
      DONE,
      activate(CELL.research, 1),
      activate(CELL.research, 2),
    ],
    'Have more employees standing for Research. A round of Research then gives you 9 study, not 3 study.',
  ],
  fullLobby: [
    position({ cards }),
    [choose('construction')],
    [choose('hr')],
    'Get the employees in your Lobby back to work. The Lobby has 5 employees lying idle. Human Resources has 6 moves to take them to their stations.',
  ],
  idleStudy: [
    inDepartments('research', { cards }),
    [DONE],
    [tab('industry'), DONE],
    'Spend all your study. Study does not keep, and 3 study would be lost when the Departments step ends.',
  ],
  poorTransport: [
    inDepartments('research', { cards, you: { missions: { east: 3 } } }),
    [tab('industry')],
    [track('east')],
    'Study the transport that your Missions will come home on. Each employee in the East then brings home $4, not $1. There are 4 incomes still to come there. You have 3 employees waiting.',
  ],
  shortOfMoney: [
    inDepartments('management', { cards: NEXT.hr, progress: { hr: 1 }, you: { money: 2, goods: 0 } }),
    [finance({ take: 'goods' })],
    [finance()],
    'Have the money ready for the next donation. Andrew is sure to call one next, and it costs $5. You can then raise $5, not $3.',
  ],
  wastedDonation: [
    position({ cards, progress: { research: 1 }, you: { money: 2, goods: 1 } }),
    [choose('research')],
    [choose('management')],
    'Leave a donation on the Timeline until you can pay for it. Research uses up one that costs $5, when you can raise only $3.',
  ],
  passedDonation: [
    inEvent({ donation: true }, { cards }),
    [DONE],
    [donate('welfare-flat')],
    'Donate while you have the chance. A donation costs $5 now, and this one is already worth 7 VP.',
  ],
  weakDonation: [
    inEvent({ donation: true }, { cards }),
    [donate('education-hr')],
    [donate('welfare-flat')],
    'Donate to what you already have most of. Welfare (outright gift) is already worth 7 VP, and Education (Human Resources Departments) only 3.',
  ],
  paidTwice: [
    inEvent({ donation: true }, { cards }),
    [donate('welfare-goods')],
    [donate('welfare-flat')],
    'Prefer a donation that you pay for only once. Welfare (payments of 1 goods) scores only if you pay again at the end, and Welfare (outright gift) asks for nothing more.',
  ],
  earlyDonation: [
    inEvent({ donation: true }, { cards }),
    [donate('health-west')],
    [DONE],
    'Keep your money while it still has work to do. A donation takes $5 out of the Company now, and makes each later one dearer.',
  ],
  richerRegion: [
    inDepartments('management', { cards, you: { transport: { south: 2 }, missions: { west: 1, south: 1 } } }),
    [finance({ mission: 'west' })],
    [finance({ mission: 'south' })],
    'Gather your Missions where your transport pays best. Each employee who comes home from the South brings $5, and from the West only $1.',
  ],
  paysAtOnce: [
    inDepartments('construction', {
      cards,
      rooms: { [CELL.construction]: { standing: 0b11 } },
      you: { goods: 1, transport: { midwest: 3 } },
    }),
    [build('commerce', 'boston', 1)],
    [build('commerce', 'fargo', 0), build('housing', 'chicago', 3, { station: 1 })],
    'Build first in a town that pays at once, and spend what it pays. Fargo pays 2 goods cubes as soon as you build there. That pays for another project.',
  ],
  projectIncome: [
    inDepartments('construction', { cards }),
    [build('housing', 'boston', 0)],
    [build('industry', 'boston', 2)],
    'Build the projects that pay at every income. Your projects then pay 1 goods cube each time that you take income.',
  ],
  moreProjects: [
    inDepartments('construction', { round: 19 }),
    [DONE],
    [build('housing', 'boston', 0)],
    'Build as many projects as your builders can. That makes 1 project this round, not 0. You end the round with 1 VP more.',
  ],
  tabSide: [
    OPENING,
    [tabs({ public: 'B' })],
    [tabs()],
    'Choose each tab’s side for what you will really reach. Side A of Public Infrastructure has 3 projects and 15 VP. Side B of Public Infrastructure has 4 projects and 3 VP, and raises the limit on donations by 3 only at its far end.',
  ],
  reserve: [
    RESERVING,
    ...[RESERVING.supply[0], RESERVING.supply.at(-1)].map((department) => [{ type: 'reserve', department }]),
    'Reserve a Department that you will use all game. You must build it before any other, and Telegraph Operators earns its place. While staffed: each transport step costs 1 study less, down to 1.',
  ],
  lastPoints: [
    inEvent({ donation: true }, { round: 20 }),
    [donate('education-hr')],
    [donate('welfare-flat')],
    'In the last round, turn everything into points. That makes 4 VP more for you (Donations).',
  ],
};

const lessonIn = (start, yours, better, recovers = 8) => lessonFrom(start, yours, better, recovers);
function said(start, lesson) {
  const { idea, why } = adviceWords(start, lesson);
  return `${idea} ${why}`;
}

test('every cause has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(THEME_OF).sort());
});

/** These only describe what the better play has, so they fit whichever did better. */
const EITHER_WAY = ['thinStaff', 'tabSide', 'reserve'];

describe.each(Object.entries(CASES))('%s', (kind, [start, yours, better, words]) => {
  test('is found, and told with the position’s own figures', () => {
    const lesson = lessonIn(start, yours, better);
    expect([lesson.insight?.kind, said(start, lesson)]).toEqual([kind, words]);
  });

  if (EITHER_WAY.includes(kind)) return;
  test('is not laid on the play that avoids it', () => {
    expect(lessonIn(start, better, yours).insight?.kind).not.toBe(kind);
  });
});

describe('an income next round', () => {
  const missions = [[finance({ mission: 'east' })], [finance({ mission: 'west' })]];

  test('is not called sure behind a back that does not tell', () => {
    expect(lessonIn(inDepartments('management', { cards }), ...missions).insight?.kind).not.toBe(
      'nobodyWaiting',
    );
  });

  test('is yours to choose in a round of yours', () => {
    const start = inDepartments('management', { round: 2, progress: { construction: 2 } });
    const lesson = lessonIn(start, ...missions, 4);
    expect(said(start, lesson)).toMatch(/Choose Human Resources next round, and income comes in the West/);
  });

  test('is Andrew’s call when only one event is left for his round, whatever the back', () => {
    const progress = { hr: 5, management: 4, construction: 5, research: 4 };
    const start = inDepartments('management', { round: 19, progress, deck: Array(20).fill('A01') });
    expect(said(start, lessonIn(start, [finance()], missions[1]))).toMatch(
      /Andrew is sure to call income in the West/,
    );
  });
});

test('an open link names only the cities that it needed', () => {
  const start = inDepartments(
    'construction',
    withProjects(['chicago', 'new-york'], {
      rooms: { [CELL.construction]: { standing: 0b11 } },
      you: { transport: { midwest: 1 } },
    }),
  );
  const spur = build('industry', 'omaha', 0, { station: 1 });
  const lesson = lessonIn(
    start,
    [build('commerce', 'boston', 1)],
    [build('commerce', 'pittsburgh', 1), spur],
  );
  expect(said(start, lesson)).toMatch(/Building in Pittsburgh joins/);
});

test('a fact too small for what was recovered is not given as the reason', () => {
  const [start, yours, better] = CASES.fedAndrew;
  const lesson = lessonIn(start, yours, better, 20);
  expect([lesson.insight, lesson.theme]).toEqual([null, null]);
  expect(said(start, lesson)).toMatch(/^Spend your study elsewhere\. That leaves Andrew on/);
});

test('a change that the first reason leaves unexplained gets a reason of its own', () => {
  const start = inEvent(
    { income: 'south', donation: true },
    { cards, you: { money: 20, missions: { south: 3 }, transport: { south: 2 } } },
  );
  const { insight, second } = lessonIn(start, [bringBack(1)], [bringBack(3), donate('welfare-flat')]);
  expect([insight.kind, second.kind]).toEqual(['passedDonation', 'leftAway']);
});

describe('a lesson’s steps', () => {
  const stepsOf = (start, yours, better) => adviceWords(start, lessonIn(start, yours, better)).steps;

  test('name every change, in the order of play', () => {
    expect(stepsOf(...CASES.paysAtOnce)).toEqual([
      'Build Commerce in Fargo, not in Boston.',
      'Build Housing in Chicago.',
    ]);
  });

  test('give the activations together at the end, and the study in one step', () => {
    expect(stepsOf(...CASES.thinStaff)).toEqual([
      'Move an employee from the Lobby to Research and Development, not to Human Resources.',
      'Move an employee from the Lobby to Research and Development, not to Strategic Planning.',
      'At the end of the turn, activate 2 employees in Research and Development, in place of 1 employee in Human Resources and 1 employee in Strategic Planning.',
    ]);
    const start = inDepartments('research', { cards });
    expect(stepsOf(start, [DONE], [tab('housing'), tab('housing')])).toEqual([
      'Advance 2 spaces on the Housing tab.',
    ]);
  });

  test('say what must be sold to pay', () => {
    const start = inEvent({ donation: true }, { cards, you: { money: 3, goods: 4 } });
    expect(stepsOf(start, [DONE], [{ type: 'sellGoods', count: 2 }, donate('welfare-flat')])).toEqual([
      'Donate to Welfare (outright gift). Sell 2 goods cubes to pay for it.',
    ]);
  });

  test('are called another plan when there are more than four', () => {
    const start = inDepartments('hr', { cards });
    const lesson = lessonIn(start, [DONE], Array(5).fill(fromLobby(CELL.research)));
    expect(adviceWords(start, lesson).claim).toMatch(/it takes another plan.* 8 VP\.$/);
  });
});

test('a game leads with the three ideas that recover most, each once, and counts one with no reason at half', () => {
  const lesson = (round, kind, recovers) => ({ round, kind: 'changes', insight: kind && { kind }, recovers });
  const leading = leadingLessons([
    lesson(2, 'allBack', 5),
    lesson(3, null, 15),
    lesson(5, 'offRoute', 11),
    lesson(7, 'allBack', 6),
    lesson(9, 'unready', 8),
    lesson(11, 'allBack', 4),
  ]);
  expect(leading.map(({ round, also }) => [round, also])).toEqual([
    [7, [2, 11]],
    [5, []],
    [9, []],
  ]);
});
