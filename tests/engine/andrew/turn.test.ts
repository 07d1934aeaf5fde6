import { describe, expect, test } from 'vitest';
import { ACTIONS, cardOf, DONATIONS, reduce, REGIONS } from '../../../src/engine';
import { andrewPlays, choose, edition, holders, position } from '../../support/arrange';

describe("Andrew's cards", () => {
  test('each shows a donation, a slide, Department tiles, cities and a transport advance, and rings one action', () => {
    expect(edition.cards).toHaveLength(40);
    for (const card of edition.cards) {
      expect(ACTIONS).toContain(card.action);
      expect(DONATIONS).toContain(card.donation);
      expect(ACTIONS).toEqual(expect.arrayContaining(card.management));
      expect([...edition.cityById.keys()]).toEqual(expect.arrayContaining(card.construction));
      expect(REGIONS).toContain(card.research.region);
      expect(
        Math.min(card.hr, card.management.length, card.construction.length, card.research.steps),
      ).toBeGreaterThan(0);
    }
  });

  test("he takes the round's action with his card's values, not the action that it rings", () => {
    expect(cardOf(edition, 'N01').action).toBe('hr');
    expect(andrewPlays('N01', 'research').andrew).toMatchObject({ slide: 0, transport: { west: 2 } });
  });

  test('he always has enough of everything, and takes nothing from you', () => {
    const you = { money: 0, goods: 0 };
    const state = andrewPlays('N11', 'construction', { donation: true, you });
    expect(state.andrew).toMatchObject({ disks: 21, slide: 0 });
    expect(state.you).toEqual(position({ you }).you);
  });
});

describe('the event', () => {
  test('an income event does nothing for him', () => {
    const state = andrewPlays('N07', 'hr');
    expect(state.turn.income).toBe('west');
    expect(state.andrew).toEqual({ ...position().andrew, card: 'N07', slide: 1 });
  });

  test("at a donation event he puts a disk on his card's donation", () => {
    expect(andrewPlays('N07', 'research', { donation: true }).andrew).toMatchObject({
      donations: ['welfare-flat'],
      disks: 25,
      slide: 0,
    });
  });

  test('an End is a donation event for him too', () => {
    expect(andrewPlays('N07', 'research', { progress: { research: 4 } }).andrew.donations).toEqual([
      'welfare-flat',
    ]);
  });

  test.each([
    ['a neutral disk', { neutralDonations: ['welfare-flat'] }],
    ['your disk', { you: { donations: ['welfare-flat'] } }],
    ['his own disk', { andrew: { donations: ['welfare-flat'] } }],
  ])('a donation taken by %s slides his card one space instead', (_, changes) => {
    expect(andrewPlays('N07', 'research', { donation: true, ...changes }).andrew).toMatchObject({
      disks: 26,
      slide: 1,
    });
  });

  test('a donation with no disk left slides his card one space instead', () => {
    expect(andrewPlays('N07', 'research', { donation: true, andrew: { disks: 0 } }).andrew).toMatchObject({
      donations: [],
      disks: 0,
      slide: 1,
    });
  });

  test('he donates before his action, so the donation gets his last disk', () => {
    const state = andrewPlays('N07', 'construction', { donation: true, andrew: { disks: 1 } });
    expect(state.andrew).toMatchObject({ donations: ['welfare-flat'], slide: 2 });
  });
});

describe('Human Resources', () => {
  test.each([
    ['N07', 1],
    ['N06', 2],
    ['N03', 3],
    ['N01', 4],
  ])('card %s slides by the %i that it shows', (card, slide) => {
    expect(andrewPlays(card, 'hr').andrew.slide).toBe(slide);
  });
});

describe('Management', () => {
  test('he takes the tiles of the types shown, lowest number first', () => {
    const state = andrewPlays('N10', 'management', { supply: [2, 3, 5, 11, 14, 17, 25, 29] });
    expect(state).toMatchObject({
      supply: [3, 5, 17, 25, 29],
      andrew: { departments: [2, 11, 14], slide: 0 },
    });
  });

  test('each missing tile slides his card one space', () => {
    expect(andrewPlays('N06', 'management', { supply: [4, 5, 9] }).andrew).toMatchObject({
      departments: [4],
      slide: 2,
    });
  });

  test('as printed, he takes both copies of a Department', () => {
    expect(andrewPlays('N06', 'management', { supply: [1, 1, 2, 3] }).andrew.departments).toEqual([1, 1, 2]);
  });

  describe('with the table rule andrewSkipsTwins', () => {
    const options = { andrewSkipsTwins: true };

    test('he passes over the twin for the next number, and slides if there is none', () => {
      const state = andrewPlays('N06', 'management', { options, supply: [1, 1, 2, 2] });
      expect(state).toMatchObject({ supply: [1, 2], andrew: { departments: [1, 2], slide: 1 } });
    });

    test('he still takes the twin of a tile from an earlier turn', () => {
      expect(
        andrewPlays('N01', 'management', { options, supply: [1, 2], andrew: { departments: [1] } }).andrew
          .departments,
      ).toEqual([1, 1]);
    });
  });
});

describe('Construction', () => {
  test('he puts a disk on the leftmost free site of each city, whatever its type', () => {
    const state = andrewPlays('N03', 'construction', { disks: { boston: ['you', null, 'neutral'] } });
    expect(holders(state, 'boston')).toEqual(['you', 'andrew', 'neutral']);
    expect(holders(state, 'washington')).toEqual(['andrew', null, null]);
    expect(state.andrew).toMatchObject({ disks: 24, slide: 0 });
  });

  test('each full city slides his card one space, and costs no disk', () => {
    const state = andrewPlays('N11', 'construction', { disks: { portland: ['you'], boise: ['neutral'] } });
    expect(state.andrew).toMatchObject({ disks: 24, slide: 2 });
  });

  test('when his disks run out, the first cities get them and each other slides his card', () => {
    const state = andrewPlays('N11', 'construction', { andrew: { disks: 1 } });
    expect([holders(state, 'portland'), holders(state, 'boise')]).toEqual([['andrew'], [null]]);
    expect(state.andrew).toMatchObject({ disks: 0, slide: 3 });
  });
});

describe('Research', () => {
  const east = (his, yours = 0) => {
    const { andrew } = andrewPlays('N17', 'research', {
      andrew: { transport: { east: his } },
      you: { transport: { east: yours } },
    });
    return { space: andrew.transport.east, slide: andrew.slide };
  };

  test('his disk moves by the number shown in the region named, past or onto yours', () => {
    expect([east(0), east(0, 2), east(0, 3)]).toEqual(Array(3).fill({ space: 3, slide: 0 }));
  });

  test('each step beyond the last space slides his card one space', () => {
    expect([east(1), east(3), east(4)]).toEqual([0, 2, 3].map((slide) => ({ space: 4, slide })));
  });

  test('he cannot enter the last space while you are on it', () => {
    expect(east(2, 4)).toEqual({ space: 3, slide: 2 });
  });

  test('he stays on a last space that you have joined with Archives', () => {
    expect(east(4, 4)).toEqual({ space: 4, slide: 3 });
  });
});

describe('the slide', () => {
  const taken = { progress: { hr: 1 }, neutralDonations: ['education-hr', 'education-any'] };

  test("a donation's slide and the action's add up", () => {
    expect(andrewPlays('N06', 'hr', taken).andrew.slide).toBe(3);
  });

  test('the card never moves past the 10 VP card', () => {
    expect(andrewPlays('N01', 'hr', taken).andrew.slide).toBe(4);
  });

  test('every slide is reported with its cause', () => {
    const { events } = reduce(position({ cards: ['N01'], ...taken }), choose('hr'));
    expect(events.filter(({ type }) => type === 'cardSlid')).toEqual([
      {
        type: 'cardSlid',
        cause: { why: 'donationTaken', donation: 'education-hr' },
        spaces: 1,
        from: 0,
        to: 1,
      },
      { type: 'cardSlid', cause: { why: 'hr' }, spaces: 4, from: 1, to: 4 },
    ]);
  });
});
