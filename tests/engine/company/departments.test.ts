/** Departments 1–32 in play. The four that score at the end are in scoring/bonuses.test.ts. */
import { describe, expect, test } from 'vitest';
import { listMoves, roomAt } from '../../../src/engine';
import {
  build,
  CELL,
  change,
  DONE,
  inActivation,
  inDepartments,
  inEvent,
  plan,
  play,
  projectsAt,
  refusal,
  staffed,
  unstaffed,
  using,
  work,
} from '../../support/arrange';

const mission = 'east';
const jump = (from, to, station) => ({ type: 'jump', from, to, station });
const track = (region) => ({ type: 'advanceTrack', region });

describe('Departments that pay for a Mission', () => {
  test.each([
    ['1 Training and Partnerships', { take: 'money' }, { money: 8 }],
    ['1 Training and Partnerships', { take: 'moves' }, { moves: 8 }],
    ['5 Purchasing', { take: 'money' }, { money: 8 }],
    ['5 Purchasing', { take: 'goods' }, { goods: 3 }],
    ['13 Advanced Research', {}, { study: 7 }],
  ])('%s with %j pays %j, and only for a Mission', (name, fields, paid) => {
    const state = using(parseInt(name));
    expect(change(state, work({ mission, ...fields }))).toEqual(paid);
    expect(play(state, work({ mission, ...fields })).you.missions.east).toBe(1);
    expect(refusal(state, work(fields))).toBe('badChoice');
  });

  test.each([
    ['21 Accounting', 'Management', 6, { money: 12 }],
    ['25 Production Lines', 'Construction', 11, { goods: 3 }],
    ['29 R&D Coordination', 'Research', 16, { study: 6 }],
  ])('%s pays for each %s Department: starting ones, itself and unstaffed ones', (name, _, other, paid) => {
    const state = using(parseInt(name), { rooms: { a4: unstaffed(other), b4: staffed(1) } });
    expect(change(state, work({ mission }))).toEqual(paid);
    expect(refusal(state, work())).toBe('badChoice');
  });
});

describe('2 Recruiting', () => {
  test('a Mission brings a new employee to the Lobby', () => {
    const state = play(using(2), work({ mission }));
    expect([state.you.recruits, roomAt(state, CELL.lobby).lying, state.you.missions.east]).toEqual([4, 6, 1]);
  });

  test('with the supply empty the Mission is allowed, for nothing', () => {
    const state = play(using(2, { you: { recruits: 0 } }), work({ mission }));
    expect([state.you.recruits, roomAt(state, CELL.lobby).lying, state.you.missions.east]).toEqual([0, 5, 1]);
  });

  test('with no Mission it gives 4 moves', () => {
    expect(change(using(2), work())).toEqual({ moves: 4 });
  });
});

describe('3 Safety and Quality', () => {
  test.each([
    [4, 0, 2],
    [5, 0b1, 3],
    [6, 0b11, 3],
    [7, 0b111, 4],
  ])('pays 1 VP for every 2 of the %i left standing, rounded up', (_, standing, vp) => {
    expect(change(using(3, { rooms: { b2: { standing } } }), work({ mission }))).toEqual({ vp });
  });
});

describe('4 New Lobby', () => {
  const rooms = { a4: { holds: 4 }, b4: { lying: 1 } };
  const returned = play(inEvent({ income: 'east' }, { rooms, you: { missions: { east: 2 } } }), {
    type: 'takeIncome',
    employees: 2,
  });

  test('costs 2 more goods, and has no station', () => {
    expect(change(inDepartments('management'), plan(4, 'a4'))).toEqual({ goods: -4 });
    expect(change(inDepartments('management', { rooms: { a4: { lying: 1 } } }), plan(4, 'a4'))).toEqual({
      goods: -3,
    });
    expect(listMoves(inActivation({ rooms: { a4: { holds: 4, lying: 1 } } }), 'activate')).toEqual([]);
  });

  test('each employee who returns may jump there from the Lobby, and nobody else', () => {
    const state = play(returned, jump('c1', 'a4'), jump('c1', 'a4'));
    expect(roomAt(state, 'a4').lying).toBe(2);
    expect(refusal(state, jump('c1', 'a4'))).toBe('noJump');
    expect([jump('c1', 'a3'), jump('b1', 'a4', 0)].map((it) => refusal(returned, it))).toEqual([
      'wrongJump',
      'wrongJump',
    ]);
  });

  test('an employee lying anywhere but the Lobby may not', () => {
    expect(refusal(returned, jump('b4', 'a4'))).toBe('wrongJump');
  });

  test('new employees may too, from income or Recruiting', () => {
    const you = { missions: { east: 1 }, transport: { east: 2 } };
    expect(
      play(inEvent({ income: 'east' }, { rooms, you }), { type: 'takeIncome', employees: 1 }).turn.jumps
        .count,
    ).toBe(2);
    expect(play(using(2, { rooms }), work({ mission })).turn.jumps.count).toBe(1);
  });

  test('a jump outlasts a sale, and lapses with any other move', () => {
    expect(refusal(play(returned, { type: 'sellGoods', count: 1 }), jump('c1', 'a4'))).toBeNull();
    const state = { ...returned, turn: { ...returned.turn, donation: true, study: 3 } };
    const others = [
      DONE,
      { type: 'advanceTab', project: 'housing' },
      track('west'),
      { type: 'donate', donation: 'welfare-flat' },
    ];
    for (const other of others) expect(refusal(play(state, other), jump('c1', 'a4'))).toBe('noJump');
  });
});

describe('Departments that trade', () => {
  test.each([
    ['6 Sales', { goods: -3, money: 18 }, { goods: 2 }, 'tooFewGoods'],
    ['7 Logistics', { goods: -3, money: 9, vp: 3 }, { goods: 2 }, 'tooFewGoods'],
    ['11 Supply Chain', { money: -3, goods: 3 }, { money: 2 }, 'tooLittleMoney'],
  ])(
    '%s makes one to three exchanges, paid in full, with no Mission: three come to %j',
    (name, three, you, short) => {
      const state = using(parseInt(name));
      expect(change(state, work({ count: 3 }))).toEqual(three);
      expect(roomAt(play(state, work({ count: 1 })), 'a3').standing).toBe(1);
      expect([0, 4].map((count) => refusal(state, work({ count })))).toEqual(['badCount', 'badCount']);
      expect(refusal(using(parseInt(name), { you }), work({ count: 3 }))).toBe(short);
    },
  );
});

describe('8 Property Management', () => {
  const built = play(using(8), plan(6, 'd4'));

  test('on building a Department, any one employee may jump to it and lies there', () => {
    const state = play(built, jump('d1', 'd4', 0));
    expect([roomAt(state, 'd1').standing, roomAt(state, 'd4').lying]).toEqual([0, 1]);
    expect(refusal(state, jump('c1', 'd4'))).toBe('noJump');
    expect(refusal(built, jump('c1', 'c4'))).toBe('wrongJump');
  });

  test('the jump comes too late to make the Department cheaper', () => {
    expect(play(built, jump('c1', 'd4')).you.goods).toBe(2);
  });

  test('it does nothing unstaffed', () => {
    expect(play(using(8, { rooms: { a3: unstaffed(8) } }), plan(6, 'd4')).turn.jumps).toBeNull();
  });
});

describe('Departments that build', () => {
  const move = build('commerce', 'boston', 1, { cell: 'a3' });

  test('9 Engineering builds a project, with a Mission in its region', () => {
    expect(change(using(9), move)).toEqual({ goods: -1 });
    expect(play(using(9), move).you.missions.east).toBe(1);
  });

  test('10 Construction Outsourcing builds for $3 more, with no Mission', () => {
    const state = play(using(10), move);
    expect(state.you).toMatchObject({ money: 9, goods: 3, missions: { east: 0 } });
    expect(roomAt(state, 'a3').standing).toBe(1);
    expect(refusal(using(10, { you: { money: 2 } }), move)).toBe('tooLittleMoney');
  });

  test('no other Department builds projects, and these do no other work', () => {
    expect([refusal(using(11), move), refusal(using(9), work({ mission }))]).toEqual([
      'wrongDepartment',
      'wrongDepartment',
    ]);
  });
});

describe('12 Communications', () => {
  const third = (room) =>
    change(
      inEvent(
        { action: 'hr', donation: true },
        { rooms: { a3: room }, you: { money: 20, donations: ['health-east', 'health-west'] } },
      ),
      { type: 'donate', donation: 'welfare-flat' },
    );

  test('while staffed, whatever the action, your nth donation costs $3 × n', () => {
    expect([third(staffed(12)), third(unstaffed(12))]).toEqual([{ money: -9 }, { money: -15 }]);
  });
});

describe('14 Advanced Design', () => {
  test('gives 4 study for each standing employee, by itself', () => {
    const state = using(14, { rooms: { a3: { standing: 0b111 }, d1: { standing: 0 } } });
    expect(state.turn.study).toBe(12);
    expect(refusal(state, work())).toBe('wrongDepartment');
  });
});

describe('15 Charitable Giving', () => {
  const held = { andrew: { donations: ['health-west', 'health-east'] }, neutralDonations: ['welfare-flat'] };
  const state = using(15, { ...held, you: { donations: ['health-east'] } });
  const copy = (donation) => ({ type: 'copyDonation', cell: 'a3', station: 0, mission, donation });

  test.each([
    ['Andrew', 'health-west'],
    ['a neutral disk', 'welfare-flat'],
  ])('for a Mission and the price of your next donation, joins one held by %s', (_, donation) => {
    const after = play(state, copy(donation));
    expect(after.you).toMatchObject({
      money: 2,
      disks: state.you.disks - 1,
      donations: ['health-east', donation],
      missions: { east: 1 },
    });
    expect(after).toMatchObject(held);
  });

  test('cannot take a free donation, or one that you hold already', () => {
    expect(['health-south', 'health-east'].map((it) => refusal(state, copy(it)))).toEqual([
      'cannotCopy',
      'cannotCopy',
    ]);
  });

  test('needs a disk and the money, and is cheaper with Communications', () => {
    expect(
      [{ disks: 0 }, { money: 4 }].map((you) => refusal(using(15, { ...held, you }), copy('health-west'))),
    ).toEqual(['noDisks', 'tooLittleMoney']);
    expect(change(using(15, { ...held, rooms: { a4: staffed(12) } }), copy('health-west'))).toEqual({
      money: -3,
    });
  });
});

describe('16 Telegraph Operators', () => {
  test('while staffed, a transport step costs 1 less study but at least 1, and tabs cost the same', () => {
    const costs = [track('east'), track('south'), { type: 'advanceTab', project: 'commerce' }].map(
      (it) => change(using(16), it).study,
    );
    expect(costs).toEqual([-2, -1, -2]);
    expect(change(using(16, { rooms: { a3: unstaffed(16) } }), track('east'))).toEqual({ study: -3 });
  });
});

describe('17 Human Resources Administration', () => {
  test('a Mission gives one free jump between any two cells for each Human Resources Department', () => {
    const sent = play(using(17, { rooms: { a4: unstaffed(1) } }), work({ mission }));
    const state = play(sent, jump('c1', 'd4'), jump('d2', 'a1', 0), jump('d4', 'b4'));
    expect(['a1', 'b4'].map((cell) => roomAt(state, cell).lying)).toEqual([1, 1]);
    expect(state.turn.moves).toBe(sent.turn.moves);
    expect(refusal(state, jump('c1', 'd4'))).toBe('noJump');
  });
});

describe('Departments that count a region', () => {
  const you = { projects: projectsAt('reno', 'denver', 'denver', 'boston') };

  test.each([
    ['18 Local Partners', { moves: 4 }],
    ['22 Branding', { goods: 2 }],
    ['26 Renovation', { vp: 2 }],
    ['30 Knowledge Sharing', { study: 4 }],
  ])(
    '%s pays $2 or its reward for each project there, split as you like: two rewards are %j',
    (name, two) => {
      const state = using(parseInt(name), { you });
      const west = (count) => work({ region: 'west', count });
      expect(change(state, west(2))).toEqual({ money: 2, ...two });
      expect(change(state, west(0))).toEqual({ money: 6 });
      expect(refusal(state, west(4))).toBe('badCount');
      expect(roomAt(play(state, west(3)), 'a3').standing).toBe(1);
    },
  );
});

describe('19 Corporate Communication', () => {
  const across = { type: 'move', from: 'c1', to: 'a4' };

  test('staffed as the step begins, it allows diagonal moves', () => {
    expect(change(using(19), across)).toEqual({ moves: -3 });
    expect(change(using(19, { rooms: { a3: unstaffed(19) } }), across)).toEqual({ moves: -5 });
  });

  test('they last the whole step, even if its employee leaves', () => {
    expect(change(play(using(19), { type: 'move', from: 'a3', station: 0, to: 'b4' }), across)).toEqual({
      moves: -3,
    });
  });
});

describe('23 Payroll Management', () => {
  const payroll = (you, a3 = staffed(23)) =>
    inActivation({ you, rooms: { a3, c2: { lying: 1 }, b2: { lying: 1 } } });
  const activate = (pay, cell = 'c2', station = 1) => ({ type: 'activate', cell, station, pay });

  test('an activation may cost $2 more and gain 1 VP, or $1 flat and lose 1 VP, or be as printed', () => {
    const state = payroll({ vp: 1 });
    expect(['premium', 'flat', undefined].map((pay) => change(state, activate(pay)))).toEqual([
      { money: -7, vp: 1 },
      { money: -1, vp: -1 },
      { money: -5 },
    ]);
    expect(change(state, activate('flat', 'b2'))).toEqual({ money: -1, vp: -1 });
  });

  test('the flat rate needs 1 VP on the track', () => {
    expect(refusal(payroll({ vp: 0 }), activate('flat'))).toBe('tooFewVp');
  });

  test('it must be staffed as the step begins: staffing it during the step is too late', () => {
    const state = play(payroll({ money: 20 }, { holds: 23, lying: 1 }), activate(undefined, 'a3', 0));
    expect(refusal(state, activate('premium'))).toBe('noPayroll');
  });
});

describe('27 Political Lobbying', () => {
  test('while staffed, a project may go on any free site', () => {
    expect(change(using(27), build('housing', 'boston', 2))).toEqual({ goods: -1 });
    expect(refusal(using(27, { disks: { boston: ['neutral'] } }), build('commerce', 'boston', 0))).toBe(
      'siteTaken',
    );
    expect(refusal(using(27, { rooms: { a3: unstaffed(27) } }), build('housing', 'boston', 2))).toBe(
      'wrongSite',
    );
  });

  test('a matching site or a small town gains 1 VP', () => {
    for (const city of ['boston', 'reno'])
      expect(change(using(27), build('housing', city, 0))).toEqual({ goods: -1, vp: 1 });
  });
});

describe('31 Archives', () => {
  const you = { missions: { south: 2 }, transport: { south: 3, east: 3 } };
  const income = (space) => ({ type: 'takeIncome', employees: 2, space });
  const returning = (room) => inEvent({ income: 'south' }, { you, rooms: { a3: room } });

  test('while staffed, all who come back may be paid from one lower space, never a higher', () => {
    const state = returning(staffed(31));
    expect([0, 2, 3].map((space) => change(state, income(space)).money)).toEqual([2, 10, 14]);
    expect(refusal(state, income(4))).toBe('wrongSpace');
    expect([2, 3].map((space) => refusal(returning(unstaffed(31)), income(space)))).toEqual([
      'wrongSpace',
      null,
    ]);
  });

  test('a town that pays may pay from a lower space too', () => {
    const state = inDepartments('construction', { you, rooms: { a3: staffed(31) } });
    expect(change(state, build('housing', 'dallas', 0, { space: 1 }))).toEqual({ goods: -1, money: 2 });
  });

  test('you may enter a last space that Andrew holds, bonus included', () => {
    const changes = { you, turn: { study: 2 }, andrew: { transport: { east: 4 } } };
    expect(change(using(31, changes), track('east'))).toEqual({ study: -5, money: 10 });
    expect(refusal(using(31, { ...changes, rooms: { a3: unstaffed(31) } }), track('east'))).toBe(
      'andrewHoldsLast',
    );
  });
});
