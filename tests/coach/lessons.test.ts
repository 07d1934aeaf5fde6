import { describe, expect, test } from 'vitest';
import { explain, partingOf } from '../../src/coach/lessons';
import { THEME_OF } from '../../src/coach/lessons/insight';
import { leadingLessons, mistakeIn } from '../../src/coach/lessons/mistakes';
import { lessonWords, sidesOf } from '../../src/words/practice/lessons';
import { YOU } from '../../src/words/voice';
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

/** For each cause: a position, the wrong play, the better one, and what must be said of them. */
const CASES = {
  nobodyWaiting: [
    inDepartments('management', { cards: NEXT.hr }),
    [finance({ mission: 'east' })],
    [finance({ mission: 'west' })],
    'Andrew was sure to call income in the West next, and you had nobody there. The coach had one waiting in the West. Bringing one home pays $1.',
  ],
  allBack: [
    inEvent({ income: 'east' }, { cards, you: { missions: { east: 3 }, tabs: { commerce: BUILT } } }),
    [bringBack(3)],
    [bringBack(2)],
    'You brought everyone back from the East, though income could come there again in round 3. The coach left one behind, to collect the projects’ $2 a second time.',
  ],
  leftAway: [
    inEvent({ income: 'south' }, { cards, you: { missions: { south: 3 }, transport: { south: 2 } } }),
    [bringBack(1)],
    [bringBack(3)],
    'Income came in the South, and you brought only one home. The coach brought back three, for another $10.',
  ],
  longWait: [
    inDepartments('management', { cards, progress: { construction: 1, research: 1 } }),
    [finance({ mission: 'south' })],
    [finance({ mission: 'west' })],
    'You sent a Mission to the South, where no income could come before round 4. The coach went to the West, where it could come in round 2.',
  ],
  stayedHome: [
    inDepartments('management', { cards }),
    [finance()],
    [finance({ mission: 'west' })],
    'You sent nobody on a Mission, and only a Mission collects income. The coach sent one, with income possible in the West in round 2.',
  ],
  emptyIncome: [
    position({ cards, you: { missions: { south: 3 }, transport: { south: 2 } } }),
    [choose('research')],
    [choose('management')],
    'Research used up an income in the Midwest, with nobody there to collect it. Management could bring three home from the South, for $15.',
  ],
  strongCard: [
    position({ cards: ['N01', 'A01'], rooms: EMPTY_LOBBY }),
    [choose('hr')],
    [choose('research')],
    // The five cards with that back slide 4, 4, 3, 3 and 3 spaces.
    'Human Resources was worth 8 VP to Andrew, on average over the cards that he could hold. Research was worth only 0 to him.',
  ],
  calledAnyway: [
    position({ cards: NEXT.construction }),
    [choose('construction')],
    [choose('management')],
    'Andrew was sure to call Construction next, so the builders would have had their turn anyway. The coach chose Management, and left Construction to him.',
  ],
  fedAndrew: [
    inDepartments('research', {
      cards,
      andrew: { donations: ['rights-railroad'] },
    }),
    [track('east')],
    [tab('industry')],
    'Andrew held Human Rights (regions at Railroad), and you fed it to 3 VP. The coach kept it to 0.',
  ],
  unready: [
    inActivation({
      cards: NEXT.research,
      rooms: { [CELL.research]: { lying: 1 }, [CELL.finance]: { lying: 1 } },
    }),
    [activate(CELL.finance, 1)],
    [activate(CELL.research, 1)],
    'Andrew was sure to call Research next, and you had only one standing for it. The coach had two ready.',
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
    'The Midwest alone, at Stagecoach, held the network to 6 VP. The coach studied there, and the next level scores 9.',
  ],
  openLink: [
    inDepartments(
      'construction',
      withProjects(['chicago', 'new-york'], { you: { transport: { midwest: 1 } } }),
    ),
    [build('commerce', 'boston', 1)],
    [build('commerce', 'pittsburgh', 1)],
    'You did not build in Pittsburgh, and the link stayed open. The coach joined Chicago and New York, for a network of 6 VP against 0.',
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
    'You built off the route, and stayed two projects short of linking San Francisco, Chicago, New York and New Orleans. The coach came within one.',
  ],
  sameCity: [
    inDepartments('construction', withProjects(['chicago'])),
    [build('commerce', 'chicago', 1)],
    [build('commerce', 'fargo', 0)],
    'You built again in Chicago, and a second disk in a city links nothing new. The coach spread to Fargo.',
  ],
  bareTabs: [
    position({ cards, you: { tabs: { housing: BUILT, commerce: BUILT, industry: BUILT } } }),
    [choose('management')],
    [choose('research')],
    'The tabs had no disk left to build, and only study reveals more. Research had 3 study ready to spend.',
  ],
  idleBuilders: [
    inDepartments('management', {
      cards,
      rooms: { [CELL.construction]: { standing: 7 } },
      you: { goods: 0 },
    }),
    [finance({ mission: 'west' })],
    [finance({ mission: 'west', take: 'goods' })],
    'You left three builders standing, with too few goods for any project. The coach had the disks and goods for two projects.',
  ],
  nothingToBuild: [
    position({ cards, rooms: { [CELL.construction]: { standing: 7 } }, you: { goods: 1 } }),
    [choose('construction')],
    [choose('management')],
    'Construction came too soon: three builders stood ready, with goods for only one project. The coach chose Management, and kept the builders for later.',
  ],
  poorCities: [
    inDepartments('construction', withProjects([], { round: 18 })),
    [build('commerce', 'reno', 0)],
    [build('commerce', 'san-francisco', 1)],
    'You built in places that score nothing at the end. The coach built as many projects, in places that score 3.',
  ],
  unstaffedAction: [
    position({ cards, rooms: { [CELL.research]: { standing: 0 } } }),
    [choose('research')],
    [choose('management')],
    'Research had nobody standing to do the work. Management had two ready.',
  ],
  unusedWorkers: [
    inDepartments('management', { cards }),
    [DONE],
    [finance()],
    'You put nobody to work in Commerce and Finance. The coach used one there.',
  ],
  leftLying: [
    inActivation({ cards, rooms: { [CELL.finance]: { lying: 2 } } }),
    [DONE],
    [activate(CELL.finance, 1), activate(CELL.finance, 2)],
    'You ended the round with only five standing, and those who lie down do no work. The coach had seven at their stations.',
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
    'You had only one standing for Research, so a round of it would do little. The coach had three there, to work together in one round.',
  ],
  idleMoves: [
    inDepartments('hr', { cards }),
    [DONE],
    [
      fromLobby(CELL.research),
      fromLobby(CELL.research),
      fromLobby(CELL.hr),
      DONE,
      activate(CELL.research, 1),
      activate(CELL.hr, 1),
    ],
    'You left 6 moves unused, and moves do not keep. The coach used all but 3, and had two more standing.',
  ],
  fullLobby: [
    position({ cards }),
    [choose('construction')],
    [choose('hr')],
    'Five employees lay idle in the Lobby, waiting for moves to take them to work. Human Resources had 6 moves for them.',
  ],
  idleStudy: [
    inDepartments('research', { cards }),
    [DONE],
    [tab('industry'), DONE],
    'You left 3 study unspent, and study does not keep. The coach spent it all.',
  ],
  poorTransport: [
    inDepartments('research', { cards, you: { missions: { east: 3 } } }),
    [tab('industry')],
    [track('east')],
    'You had three waiting in the East, where the track paid only $1 a head. The coach studied there first, to make it $4.',
  ],
  neglectedTrack: [
    inDepartments('research', { cards }),
    [tab('industry')],
    [track('east')],
    'You left the East paying only $1 a head, with four incomes still to come there. The coach studied its track, until it paid $4 a head.',
  ],
  shortOfMoney: [
    inDepartments('management', { cards: NEXT.hr, progress: { hr: 1 }, you: { money: 2, goods: 0 } }),
    [finance({ take: 'goods' })],
    [finance()],
    'Andrew was sure to call a donation next, and you could raise only $3 of its $5. The coach could raise $5.',
  ],
  wastedDonation: [
    position({ cards, progress: { research: 1 }, you: { money: 2, goods: 1 } }),
    [choose('research')],
    [choose('management')],
    'Research used up a donation that cost $5, with only $3 to be raised. Management left it on the Timeline for later.',
  ],
  passedDonation: [
    inEvent({ donation: true }, { cards }),
    [DONE],
    [donate('welfare-flat')],
    'You let a donation go by, and each comes only once. The coach paid $5 for Welfare (outright gift), already worth 7 VP.',
  ],
  weakDonation: [
    inEvent({ donation: true }, { cards }),
    [donate('education-hr')],
    [donate('welfare-flat')],
    'You gave to Education (Human Resources Departments), then worth 3 VP. The coach gave to Welfare (outright gift), already worth 7.',
  ],
  paidTwice: [
    inEvent({ donation: true }, { cards }),
    [donate('welfare-goods')],
    [donate('welfare-flat')],
    'You gave to Welfare (payments of 1 goods), which scores only if it is paid for again at the end. The coach gave to Welfare (outright gift), which asks for nothing more.',
  ],
  earlyDonation: [
    inEvent({ donation: true }, { cards }),
    [donate('health-west')],
    [DONE],
    'You gave $5 to Health (projects in the West) while money still had work to do, and made each later donation dearer. The coach kept the money for the Company.',
  ],
  lastPoints: [
    inEvent({ donation: true }, { round: 20 }),
    [donate('education-hr')],
    [donate('welfare-flat')],
    'Only points count in the last round, and you left 4 VP on the table. The coach found 4 more from Donations.',
  ],
};

const lessonIn = (start, yours, better, cost = 8) =>
  explain(start, yours, better, partingOf(start, yours, better), cost);
const said = (start, lesson) => lessonWords(start, lesson, sidesOf(YOU)).join(' ');

test('every cause has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(THEME_OF).sort());
});

describe.each(Object.entries(CASES))('%s', (kind, [start, yours, better, words]) => {
  test('is found, and told with the position’s own figures', () => {
    const lesson = lessonIn(start, yours, better);
    expect([lesson.insight?.kind, said(start, lesson)]).toEqual([kind, words]);
  });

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
    expect(said(start, lesson)).toMatch(
      /^Choosing Human Resources next would have brought income in the West/,
    );
  });

  test('is Andrew’s call when only one event is left for his round, whatever the back', () => {
    const progress = { hr: 5, management: 4, construction: 5, research: 4 };
    const start = inDepartments('management', { round: 19, progress, deck: Array(20).fill('A01') });
    expect(said(start, lessonIn(start, [finance()], missions[1]))).toMatch(
      /^Andrew was sure to call income in the West/,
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
  expect(said(start, lesson)).toMatch(/^You did not build in Pittsburgh, and the link/);
});

test('a fact too small for the measured cost is not given as its cause', () => {
  const [start, yours, better] = CASES.poorCities;
  const lesson = lessonIn(start, yours, better, 20);
  expect([lesson.insight, lesson.theme]).toEqual([null, null]);
  expect(said(start, lesson)).toMatch(/^About 20 VP went on the use of Construction, though no one cause/);
});

test('a cause is given only for the decision that the playouts blamed', () => {
  const [start, yours, better] = CASES.leftAway;
  expect(explain(start, yours, better, { kind: 'activation' }, 8).insight).toBeNull();
});

test('a game leads with its three costliest causes, each once, and counts a cost with no cause at half', () => {
  const lesson = (round, kind, cost) => ({ round, insight: kind && { kind }, mistake: { cost } });
  const leading = leadingLessons([
    lesson(2, 'allBack', 5),
    lesson(3, null, 15),
    lesson(5, 'sameCity', 11),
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

describe('a mistake to put right', () => {
  const [chosen, wrong, right] = [choose('research'), tab('industry'), track('east')];
  const grade = { verdict: 'mistake', cost: 9, noise: 2, yours: [chosen, wrong, DONE] };

  test('starts after the choice, when the choice was sound', () => {
    const blame = [{ decision: { kind: 'study' }, cost: 9, at: 1, instead: [right, DONE] }];
    expect(mistakeIn({ ...grade, blame, coach: [chosen, right, DONE] }, 30)).toMatchObject({
      from: 31,
      yours: [wrong, DONE],
      better: [right, DONE],
    });
  });

  test('starts at the choice, when that was the worst of it', () => {
    const coach = [choose('hr'), DONE];
    const blame = [{ decision: { kind: 'action' }, cost: 9, at: 0, instead: coach }];
    expect(mistakeIn({ ...grade, blame, coach }, 30)).toMatchObject({ from: 30, better: coach });
  });
});
