/** The rounds on which a game turned, each with what it went on to bring. It looks ahead, so it is for a finished game. */
import {
  addAmount,
  bestNetwork,
  editionOf,
  REGIONS,
  scoreTable,
  type Amount,
  type CityId,
  type DonationId,
  type GameState,
  type Region,
} from '../../engine';
import { sum, type Economy, type Income, type RoundEconomy } from './economy';

export type KeyRound = { round: number } & (
  | { kind: 'stop'; region: Region; pays: Amount; employees: number; paid: Amount }
  | { kind: 'gather'; region: Region; employees: number; until: number }
  | { kind: 'harvest'; region: Region; employees: number; paid: Amount }
  | { kind: 'leave'; region: Region; left: number; until: number }
  | { kind: 'link'; cities: CityId[]; majors: CityId[]; vp: number }
  | { kind: 'gift'; donation: DonationId; now: number; atEnd: number }
  | { kind: 'department'; department: number; uses: number }
);

/** Fewer employees or uses than this make no plan worth telling. */
const MANY = 3;

type Paid = RoundEconomy & { income: Income };
const isPaid = (round: RoundEconomy): round is Paid => Boolean(round.income?.back);

const most = <T>(items: readonly T[], value: (item: T) => number): T[] =>
  items.toSorted((a, b) => value(b) - value(a)).slice(0, 1);

/** A track space that it stayed on, while many came home there. */
function stops({ rounds, end }: Economy): KeyRound[] {
  return REGIONS.flatMap((region) =>
    editionOf(end).tracks[region].flatMap(({ income: pays }, space): KeyRound[] => {
      const isOn = (round?: RoundEconomy) => round?.end.you.transport[region] === space;
      const arrival = rounds.find(isOn);
      const incomes = rounds
        .filter(isPaid)
        .filter((each) => each.income.region === region && isOn(rounds[each.round - 1]));
      const employees = sum(incomes, ({ income }) => income.back);
      const paid = incomes.reduce((total: Amount, { income }) => addAmount(total, income.paid), {});
      return arrival && space > 0 && employees >= MANY
        ? [{ kind: 'stop', round: arrival.round, region, pays, employees, paid }]
        : [];
    }),
  );
}

/** The largest homecoming, and the round that sent most of it out. */
function harvest({ rounds }: Economy): KeyRound[] {
  const large = rounds.filter(isPaid).filter(({ income }) => income.back >= MANY);
  return most(large, ({ income }) => income.back).flatMap(
    ({ round: until, income: { region, back, paid } }) => {
      const since = rounds.findLastIndex((each) => each.round < until && each.end.you.missions[region] === 0);
      const sentIn = ({ missions }: RoundEconomy) =>
        sum(missions, (mission) => mission.chosen && mission.region === region);
      const sending = most(rounds.slice(since + 1, until).filter(sentIn), sentIn);
      return [
        ...sending.map((each): KeyRound => ({
          kind: 'gather',
          round: each.round,
          region,
          employees: sentIn(each),
          until,
        })),
        { kind: 'harvest', round: until, region, employees: back, paid },
      ];
    },
  );
}

/** The first time that it left someone away, who alone gave it the region's next income. */
function leaving({ rounds }: Economy): KeyRound[] {
  const paid = rounds.filter(isPaid);
  const all = paid.flatMap(({ round, income: { region, away, back } }): KeyRound[] => {
    const next = paid.find((later) => later.round > round && later.income.region === region);
    const left = away - back;
    return next && left === next.income.away
      ? [{ kind: 'leave', round, region, left, until: next.round }]
      : [];
  });
  return all.slice(0, 1);
}

const networkOf = (state: GameState) => bestNetwork(editionOf(state), state.you);

function links({ rounds }: Economy): KeyRound[] {
  return rounds.flatMap(({ round, builds, end }, index): KeyRound[] => {
    const [before, after] = [networkOf(rounds[index - 1]?.end ?? end), networkOf(end)];
    if (!after || after.majors.length <= (before?.majors.length ?? 0)) return [];
    const cities = [...new Set(builds)].filter((city) => after.cities.includes(city));
    return cities.length > 0 ? [{ kind: 'link', round, cities, majors: after.majors, vp: after.vp }] : [];
  });
}

const worthIn = (state: GameState, donation: DonationId): number =>
  sum(
    scoreTable(state).you.items,
    ({ cause, vp }) => cause.kind === 'donation' && cause.donation === donation && vp,
  );

/** The donation that grew most after it was made. */
function earlyGift({ rounds, end }: Economy): KeyRound[] {
  const gifts = rounds.flatMap(({ round, gifts: made, end: then }) =>
    made.map((donation) => ({
      round,
      donation,
      now: worthIn(then, donation),
      atEnd: worthIn(end, donation),
    })),
  );
  const grown = gifts.filter(({ now, atEnd }) => atEnd > now);
  return most(grown, ({ now, atEnd }) => atEnd - now).map((gift) => ({ kind: 'gift', ...gift }));
}

function busiestDepartment({ rounds }: Economy): KeyRound[] {
  const worked = rounds.flatMap((round) => round.worked);
  const built = rounds.flatMap(({ round, departments }) =>
    departments.map((department) => ({
      round,
      department,
      uses: sum(worked, (each) => each === department),
    })),
  );
  const busy = built.filter(({ uses }) => uses >= MANY);
  return most(busy, ({ uses }) => uses).map((each) => ({ kind: 'department', ...each }));
}

export const keyRoundsOf = (economy: Economy): KeyRound[] =>
  [stops, harvest, leaving, links, earlyGift, busiestDepartment].flatMap((find) => find(economy));
