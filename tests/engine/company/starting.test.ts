import { describe, expect, test } from 'vitest';
import { roomAt, waitingDisks } from '../../../src/engine';
import {
  build,
  CELL,
  change,
  holders,
  inDepartments,
  plan,
  play,
  refusal,
  staffed,
  unstaffed,
  work,
} from '../../support/arrange';

const move = (from, to, station) => ({ type: 'move', from, to, station });
const finance = (fields) => work({ cell: CELL.finance, take: 'money', ...fields });

describe('using Departments', () => {
  test("only those of the round's action work, and only with someone standing", () => {
    expect(refusal(inDepartments('hr'), finance())).toBe('wrongAction');
    expect(
      refusal(inDepartments('management', { rooms: { b2: { lying: 1 } } }), finance({ station: 1 })),
    ).toBe('nobodyStanding');
  });

  test('each standing employee works once', () => {
    const state = play(inDepartments('management', { rooms: { b2: { standing: 0b101 } } }), finance());
    expect([0, 2].map((station) => refusal(state, finance({ station })))).toEqual(['employeeUsed', null]);
  });

  test('the next Department has all of its own employees to use', () => {
    const rooms = { c2: { standing: 0b11 } };
    const state = play(inDepartments('management', { rooms }), finance(), plan(1, 'a1', { station: 1 }));
    expect(refusal(state, plan(2, 'a2'))).toBeNull();
  });

  test('once you use another Department you cannot go back', () => {
    const state = play(
      inDepartments('management', { rooms: { b2: { standing: 0b11 } } }),
      finance(),
      plan(1, 'a1'),
    );
    expect(refusal(state, finance({ station: 1 }))).toBe('departmentFinished');
  });

  test('spending from a pool does not count as using another Department', () => {
    const state = inDepartments('hr', { rooms: { a3: { holds: 2, standing: 0b11 } } });
    expect(refusal(play(state, work(), move('c1', 'c2')), work({ station: 1 }))).toBeNull();
  });

  test('a Mission takes the employee from its station to the region that you choose', () => {
    const state = play(inDepartments('management'), finance({ mission: 'south' }));
    expect(roomAt(state, CELL.finance)).toMatchObject({ standing: 0, lying: 0 });
    expect(state.you.missions).toEqual({ west: 0, midwest: 0, east: 0, south: 1 });
  });
});

describe('Human Resources', () => {
  test('gives 3 moves for each standing employee, and 3 for the permanent one even with nobody standing', () => {
    expect(
      [0, 0b1, 0b11].map((standing) => inDepartments('hr', { rooms: { b1: { standing } } }).turn.moves),
    ).toEqual([3, 6, 9]);
  });

  test('gives nothing under another action', () => {
    expect(inDepartments('management').turn).toMatchObject({ moves: 0, study: 0 });
  });

  test('a move is one cell across or up, through or onto anything', () => {
    const state = inDepartments('hr');
    expect(change(state, move('c1', 'a4'))).toEqual({ moves: -5 });
    expect(change(state, move('c1', 'd2'))).toEqual({ moves: -2 });
    expect(refusal(play(state, move('c1', 'd2')), move('c1', 'a4'))).toBe('tooFewMoves');
  });

  test('a standing employee that moves lies down, and leaving Human Resources loses no moves', () => {
    const state = play(inDepartments('hr'), move('b1', 'b2', 0));
    expect(roomAt(state, 'b1').standing).toBe(0);
    expect(roomAt(state, 'b2')).toMatchObject({ standing: 1, lying: 1 });
    expect(state.turn.moves).toBe(5);
  });

  test('a move needs an employee, and another cell', () => {
    const reasons = [move('b1', 'a1'), move('b1', 'a1', 1), move('c1', 'c1')].map((it) =>
      refusal(inDepartments('hr'), it),
    );
    expect(reasons).toEqual(['nobodyLying', 'nobodyStanding', 'sameCell']);
  });
});

describe('Commerce and Finance', () => {
  test.each([
    [{ take: 'money' }, { money: 3 }],
    [{ take: 'goods' }, { goods: 1 }],
    [{ take: 'money', mission: 'west' }, { money: 6 }],
    [{ take: 'goods', mission: 'west' }, { goods: 2 }],
  ])('%j pays %j', (fields, paid) => {
    expect(change(inDepartments('management'), finance(fields))).toEqual(paid);
  });
});

describe('Strategic Planning', () => {
  const planning = (changes) => inDepartments('management', changes);

  test('builds a tile from the supply for 2 goods, or 1 where an employee lies, with no Mission', () => {
    const state = planning({ supply: [6, 6, 7], rooms: { a1: { lying: 2 } } });
    expect([change(state, plan(6, 'a4')), change(state, plan(6, 'a1'))]).toEqual([
      { goods: -2 },
      { goods: -1 },
    ]);
    const built = play(state, plan(6, 'a1'));
    expect(built.supply).toEqual([6, 7]);
    expect(roomAt(built, 'a1')).toMatchObject({ holds: 6, standing: 0, lying: 2 });
    expect(roomAt(built, CELL.planning).standing).toBe(1);
  });

  test('needs an empty cell, which the Lobby is not, a tile in the supply and the goods', () => {
    expect([plan(1, 'b1'), plan(1, 'c1'), plan(20, 'a1')].map((it) => refusal(planning(), it))).toEqual([
      'cellNotEmpty',
      'cellNotEmpty',
      'notInSupply',
    ]);
    expect(refusal(planning({ you: { goods: 1 } }), plan(1, 'a1'))).toBe('tooFewGoods');
  });

  test('never builds a second copy of a Department', () => {
    expect(refusal(planning({ rooms: { a3: unstaffed(6) } }), plan(6, 'a1'))).toBe('secondCopy');
  });

  test('builds your reserved tile first, at the usual cost, leaving its twin in the supply', () => {
    const state = planning({ you: { reserved: 7 }, supply: [6, 7] });
    expect(refusal(state, plan(6, 'a1'))).toBe('reservedFirst');
    expect(play(state, plan(7, 'a1'))).toMatchObject({ supply: [6, 7], you: { reserved: null, goods: 2 } });
  });
});

describe('Construction', () => {
  const building = (changes) => inDepartments('construction', changes);

  test("takes a waiting disk to a site, and sends the builder on a Mission in that site's region", () => {
    const state = play(building(), build('commerce', 'houston', 0));
    expect(holders(state, 'houston')).toEqual(['you', null, null]);
    expect(waitingDisks(state, 'commerce')).toBe(0);
    expect(state.you.missions.south).toBe(1);
  });

  test.each([
    ['housing', 1],
    ['commerce', 1],
    ['industry', 2],
    ['public', 2],
  ])('a %s project costs %i goods, and a small town takes it', (project, goods) => {
    const tabs = { public: { space: 1 } };
    expect(change(building({ you: { tabs } }), build(project, 'reno', 0))).toEqual({ goods: -goods });
    expect(refusal(building({ you: { tabs, goods: goods - 1 } }), build(project, 'reno', 0))).toBe(
      'tooFewGoods',
    );
  });

  test('needs a waiting disk and a free site of its type', () => {
    const state = building({ disks: { boston: ['andrew'] } });
    const moves = [
      build('public', 'denver', 0),
      build('housing', 'boston', 0),
      build('housing', 'boston', 1),
      build('housing', 'boston', 3),
    ];
    expect(moves.map((it) => refusal(state, it))).toEqual([
      'noDiskWaiting',
      'siteTaken',
      'wrongSite',
      'noSuchSite',
    ]);
  });

  test('you may hold several sites in one city, and need not take the leftmost', () => {
    const state = play(
      building({ rooms: { d2: { standing: 0b11 } } }),
      build('industry', 'boston', 2),
      build('commerce', 'boston', 1, { station: 1 }),
    );
    expect(holders(state, 'boston')).toEqual([null, 'you', 'you']);
  });

  test("a town that pays gives your transport income for its region once, and no project's income", () => {
    const state = building({ you: { transport: { south: 3 } } });
    expect(change(state, build('commerce', 'dallas', 0))).toEqual({ goods: -1, money: 7 });
    expect(change(state, build('commerce', 'memphis', 0))).toEqual({ goods: -1 });
  });

  test("a town's income cannot pay for the project built there", () => {
    expect(
      refusal(building({ you: { goods: 0, transport: { west: 2 } } }), build('housing', 'seattle', 0)),
    ).toBe('tooFewGoods');
  });
});

describe('Research and Development', () => {
  const studying = (study, changes) => inDepartments('construction', { turn: { study }, ...changes });
  const tab = (project) => ({ type: 'advanceTab', project });
  const track = (region) => ({ type: 'advanceTrack', region });

  test('gives 3 study for each standing employee, pooled with other automatic Departments', () => {
    expect(
      [0, 0b111].map((standing) => inDepartments('research', { rooms: { d1: { standing } } }).turn.study),
    ).toEqual([0, 9]);
    expect(inDepartments('research', { rooms: { a3: staffed(14) } }).turn.study).toBe(7);
  });

  test('study moves a tab or a disk one space for the cost of the space entered, any number of times', () => {
    const state = play(studying(6), track('west'), track('west'), tab('commerce'));
    expect(state).toMatchObject({
      turn: { study: 1 },
      you: { transport: { west: 2 }, tabs: { commerce: { space: 1 } } },
    });
    expect([tab('commerce'), track('west')].map((it) => refusal(state, it))).toEqual([
      'tooLittleStudy',
      'tooLittleStudy',
    ]);
  });

  test('revealing a project space takes one of your disks, and with none left it cannot be revealed', () => {
    const state = play(studying(9, { you: { disks: 1, tabs: { commerce: { space: 3 } } } }), tab('housing'));
    expect([state.you.disks, waitingDisks(state, 'housing')]).toEqual([0, 2]);
    expect(refusal(state, tab('housing'))).toBe('noDisks');
    expect(play(state, tab('commerce')).you.disks).toBe(0);
  });

  test("a track's last space pays its bonus at once", () => {
    const state = studying(5, { you: { transport: { west: 3, east: 3 } } });
    expect([change(state, track('west')), change(state, track('east'))]).toEqual([
      { study: -5, goods: 3 },
      { study: -5, money: 10 },
    ]);
  });

  test('you cannot enter a last space that Andrew holds, though you may share any other', () => {
    const state = studying(9, {
      you: { transport: { west: 3, east: 2 } },
      andrew: { transport: { west: 4, east: 3, south: 4 } },
    });
    expect(['west', 'east', 'south'].map((region) => refusal(state, track(region)))).toEqual([
      'andrewHoldsLast',
      null,
      null,
    ]);
  });

  test('tabs and tracks end', () => {
    const state = studying(20, { you: { transport: { west: 4 }, tabs: { housing: { space: 6 } } } });
    expect([refusal(state, tab('housing')), refusal(state, track('west'))]).toEqual([
      'tabAtEnd',
      'trackAtEnd',
    ]);
  });
});
