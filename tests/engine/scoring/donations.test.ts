import { describe, expect, test } from 'vitest';
import { DONATIONS } from '../../../src/engine';
import { projectsAt, scoreOf } from '../../support/arrange';

const typed = (project, ...cities) => cities.map((city) => ({ city, project }));
const company = {
  standing: 9,
  money: 11,
  goods: 3,
  departments: [
    [1, 'a1'],
    [2, 'a2'],
    [9, 'a3'],
    [5, 'a4'],
    [6, 'b4'],
  ].map(([id, cell]) => ({ id, cell })),
  transport: { west: 2, midwest: 2, east: 1, south: 4 },
  projects: [
    ...typed('public', 'denver', 'chicago'),
    ...typed('industry', 'boston', 'reno', 'fargo'),
    ...typed('housing', 'denver', 'boise', 'omaha', 'albany'),
    ...typed('commerce', 'houston'),
  ],
};

/** What each donation scores, alone, on that Company. */
const WORTH = {
  'education-hr': 9,
  'education-management': 12,
  'education-construction': 6,
  'education-research': 3,
  'education-any': 10,
  'rights-public': 8,
  'rights-industry': 9,
  'rights-housing-commerce': 10,
  'rights-railroad': 9,
  'rights-donations': 2,
  'welfare-flat': 7,
  'welfare-goods': 6,
  'welfare-money': 4,
  'welfare-both': 8,
  'welfare-employees': 9,
  'health-east': 4,
  'health-midwest': 6,
  'health-south': 2,
  'health-west': 8,
  'health-towns': 8,
};

const sevenInTheWest = projectsAt('seattle', 'helena', 'portland', 'boise', 'reno', 'phoenix', 'denver');
const cap = { side: 'B', space: 6 };
const donations = (you, andrew) => {
  const score = scoreOf(you, andrew);
  return [score.you.lines.donations, score.andrew.lines.donations];
};

describe('each donation scores its condition', () => {
  test.each(DONATIONS)('%s', (donation) => {
    expect(donations({ ...company, donations: [donation] })).toEqual([WORTH[donation], 0]);
  });
});

describe('the limit', () => {
  test('each donation scores at most 12, separately', () => {
    expect(
      donations({ projects: sevenInTheWest, standing: 15, donations: ['health-west', 'welfare-employees'] }),
    ).toEqual([24, 0]);
  });

  test("each tab's bonus space raises your limit by 3, once it is revealed", () => {
    const projects = [...sevenInTheWest, ...projectsAt('denver', 'denver', 'santa-fe')];
    const tabs = [{ housing: { side: 'B', space: 5 } }, { housing: cap }, { housing: cap, public: cap }];
    expect(tabs.map((tabs) => donations({ projects, tabs, donations: ['health-west'] })[0])).toEqual([
      12, 15, 18,
    ]);
  });

  test("Andrew's limit stays 12, whatever your tabs reveal", () => {
    const held = { donations: ['health-west'] };
    expect(donations({ projects: sevenInTheWest, tabs: { housing: cap }, ...held }, held)).toEqual([14, 12]);
    expect(donations({ money: 100, tabs: { housing: cap } }, { donations: ['welfare-money'] })).toEqual([
      0, 12,
    ]);
  });
});

describe("Andrew's donations", () => {
  test('they score on your Company: your 5 projects in the West give him 10, and his own disks nothing', () => {
    expect(
      donations({ projects: sevenInTheWest.slice(0, 5) }, { donations: ['health-west'], cities: ['denver'] }),
    ).toEqual([0, 10]);
  });

  test('they count your tracks and your donations, not his', () => {
    const andrew = { donations: ['rights-railroad', 'rights-donations'], transport: { west: 4, east: 4 } };
    expect(donations({ transport: { south: 2 }, donations: ['health-east'] }, andrew)).toEqual([0, 3 + 2]);
  });
});

describe('Welfare payments', () => {
  test('goods may still be sold for $1 in final scoring, to pay them', () => {
    const { you, welfare } = scoreOf({ money: 8, goods: 3, donations: ['welfare-money'] });
    expect([you.lines.donations, welfare.sold]).toEqual([4, 2]);
  });

  test('all of yours come from one purse, spent for the most VP', () => {
    expect(
      donations({ money: 10, goods: 3, donations: ['welfare-goods', 'welfare-money', 'welfare-both'] }),
    ).toEqual([10, 0]);
  });

  test('a last payment may be worth less than in full, but none may add nothing', () => {
    const { you, welfare } = scoreOf({ goods: 20, tabs: { housing: cap }, donations: ['welfare-goods'] });
    expect([you.lines.donations, welfare.you.goods]).toEqual([15, 8]);
    expect(donations({ money: 40, donations: ['welfare-money'] }, { donations: ['welfare-money'] })).toEqual([
      12, 4,
    ]);
  });

  test("Andrew's are paid last, from what you have left", () => {
    expect(
      donations({ money: 20, goods: 3, donations: ['welfare-both'] }, { donations: ['welfare-money'] }),
    ).toEqual([12, 2]);
  });

  test('nothing is sold for him', () => {
    expect(donations({ money: 4, goods: 9 }, { donations: ['welfare-money'] })).toEqual([0, 0]);
  });

  test('your goods are sold to deny him, even if you hold no Welfare donation', () => {
    const { andrew, welfare } = scoreOf({ goods: 4 }, { donations: ['welfare-goods'] });
    expect([andrew.lines.donations, welfare.sold]).toEqual([0, 4]);
  });
});
