/** A whole game's economy in the figures that its story quotes. */
import {
  bestNetwork,
  chooserOf,
  departmentIn,
  editionOf,
  recordOf,
  REGIONS,
  ROUNDS,
  standingCount,
  standingIn,
  yourLimit,
  type AmountKind,
  type Region,
} from '../../engine';
import { SOURCES, sum, type Economy, type RoundEconomy } from './economy';

export const HALF_TIME = ROUNDS / 2;

export const gainedIn = ({ gained }: RoundEconomy, kind: AmountKind): number =>
  sum(SOURCES, (source) => gained[source][kind]);

/** Those who lie in a Department that has a free station for them. */
const unpaidAfter = ({ end }: RoundEconomy): number =>
  sum(end.you.company, (room) =>
    Math.min(room.lying, (departmentIn(end, room)?.stations.length ?? 0) - standingIn(room)),
  );

/** Whether, while a Mission waited, an income passed in a region where nobody was. */
function isMisdirected(region: Region, later: readonly RoundEconomy[]): boolean {
  const incomes = later.flatMap(({ income }) => income ?? []);
  const first = incomes.find((income) => income.region === region || income.away === 0);
  return first !== undefined && first.region !== region;
}

export function tallyOf({ rounds, score, end }: Economy) {
  const total = (value: (round: RoundEconomy) => number | boolean | undefined) => sum(rounds, value);
  const bySource = (kind: AmountKind) =>
    recordOf(SOURCES, (source) => total(({ gained }) => gained[source][kind]));
  const edition = editionOf(end);
  const choices = rounds.filter(({ round }) => round > 0 && chooserOf(round) === 'you');
  const building = rounds.filter(({ action }) => action === 'construction');
  const chosenMissions = rounds.flatMap(({ missions }) => missions.filter(({ chosen }) => chosen));
  const studyIncomes = rounds.flatMap(({ income }) => (income?.paid.study ? income : []));
  return {
    total: score.you.total,
    lines: score.you.lines,
    standing: total(({ end: after }) => standingCount(after)) / rounds.length,
    unpaid: total(unpaidAfter),
    moves: total(({ moves }) => moves),
    stoodUp: total(({ stoodUp }) => stoodUp),
    choices: choices.length,
    busiestChoices: sum(
      choices,
      ({ action, ready }) => action && ready[action] === Math.max(...Object.values(ready)),
    ),
    missions: total(({ missions }) => missions.length),
    stayedHome: total(({ stayedHome }) => stayedHome),
    misdirected: total(({ round, missions }) =>
      sum(missions, ({ region, chosen }) => chosen && isMisdirected(region, rounds.slice(round + 1))),
    ),
    chosenMissions: chosenMissions.length,
    toBestTransport: sum(chosenMissions, ({ toBestTransport }) => toBestTransport),
    incomes: total(({ income }) => Boolean(income?.back)),
    emptyIncomes: total(({ income }) => income?.away === 0),
    broughtHome: total(({ income }) => income?.back),
    mostHomeAtOnce: Math.max(...rounds.map(({ income }) => income?.back ?? 0)),
    leftAway: total(({ income }) => income && income.away - income.back),
    awayAtEnd: sum(REGIONS, (region) => end.you.missions[region]),
    study: total((round) => gainedIn(round, 'study')),
    studyFrom: bySource('study'),
    /** Those who came home to a space that pays study. */
    scholars: { count: sum(studyIncomes, ({ back }) => back), region: studyIncomes[0]?.region },
    earlyStudyOnTabs: total(({ round, studySpent }) => round <= HALF_TIME && studySpent.tabs),
    earlyStudyOnTracks: total(({ round, studySpent }) => round <= HALF_TIME && studySpent.tracks),
    vpFrom: bySource('vp'),
    builds: total(({ builds }) => builds.length),
    cities: end.you.projects.map(({ city }) => city),
    builders: sum(building, ({ builders }) => builders),
    network: bestNetwork(edition, end.you),
    gifts: end.you.donations.length,
    giftsPassed: total(({ giftPassed }) => giftPassed),
    giftLimit: yourLimit(edition, end.you),
    departments: rounds.flatMap(({ departments }) => departments),
    bonusDepartments: score.you.items.flatMap(({ cause }) =>
      cause.kind === 'bonus' ? cause.department : [],
    ),
  };
}

export type Tally = ReturnType<typeof tallyOf>;
