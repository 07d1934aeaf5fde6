/**
 * What each habit cost in one game, estimated from how far the game's figures are from par's. Each `tolerated` is
 * about as far as the coach's own games differ by chance, and each rate gives about the cost that the habit was
 * measured to have over whole games. `tools/measure/story.ts` checks the outcome.
 */
import { LEVELS, YOUR_LINES, type YourLine } from '../../engine';
import { sum } from './economy';
import type { Cause, Habit, Shortfall } from './habits';
import type { Tally } from './tally';

type Cost = (yours: Tally, par: Tally) => number;

const beyond = (excess: number, { tolerated, rate }: { tolerated: number; rate: number }): number =>
  excess > tolerated ? excess * rate : 0;

const behindOn = (yours: Tally, par: Tally, ...lines: YourLine[]): number =>
  sum(lines, (line) => par.lines[line] - yours.lines[line]);

export const majorsIn = ({ network }: Tally): number => network?.majors.length ?? 0;
const levelOf = ({ network }: Tally): number => (network ? LEVELS.indexOf(network.level) : -1);
const trackShare = ({ earlyStudyOnTracks, earlyStudyOnTabs }: Tally): number =>
  earlyStudyOnTracks / Math.max(1, earlyStudyOnTracks + earlyStudyOnTabs);
export const alwaysToBestTransport = ({ chosenMissions, toBestTransport }: Tally): boolean =>
  chosenMissions > 2 && toBestTransport === chosenMissions;
const perGift = ({ lines, gifts }: Tally): number => lines.donations / Math.max(1, gifts);

export const CAUSE_COSTS: Record<Cause, Cost> = {
  unpaidStaff: (yours, par) =>
    yours.standing < par.standing - 1 ? beyond(yours.unpaid - par.unpaid, { tolerated: 15, rate: 1.3 }) : 0,

  passedGifts(yours, par) {
    const [fewer, passed] = [par.gifts - yours.gifts, yours.giftsPassed - par.giftsPassed];
    return fewer > 1 && passed > 2 ? behindOn(yours, par, 'donations') * Math.min(1, passed / fewer) : 0;
  },

  // With far fewer projects, there was nothing to link.
  unlinkedCities: (yours, par) =>
    majorsIn(yours) < majorsIn(par) && yours.builds >= 0.6 * par.builds
      ? beyond(behindOn(yours, par, 'connections'), { tolerated: 9, rate: 1 })
      : 0,

  lateTransport: (yours, par) =>
    yours.earlyStudyOnTracks < 0.25 * par.earlyStudyOnTracks
      ? beyond(par.earlyStudyOnTracks - yours.earlyStudyOnTracks, { tolerated: 6, rate: 1.8 })
      : 0,

  thinTabs: (yours, par) =>
    trackShare(yours) > Math.max(0.7, trackShare(par) + 0.1)
      ? beyond(
          yours.earlyStudyOnTracks - par.earlyStudyOnTracks + par.earlyStudyOnTabs - yours.earlyStudyOnTabs,
          { tolerated: 8, rate: 0.9 },
        )
      : 0,

  stayedHome: (yours, par) =>
    yours.missions < par.missions ? beyond(yours.stayedHome - par.stayedHome, { tolerated: 3, rate: 3 }) : 0,

  leftAway(yours, par) {
    const oneByOne = yours.mostHomeAtOnce === 1 && par.mostHomeAtOnce > 1 && yours.leftAway > 2;
    const stranded = yours.leftAway > par.leftAway + 2 && yours.awayAtEnd > par.awayAtEnd;
    return oneByOne || stranded
      ? beyond(par.broughtHome - yours.broughtHome, { tolerated: 0, rate: 2.8 })
      : 0;
  },

  wrongRegion(yours, par) {
    const misdirected = yours.misdirected - par.misdirected;
    if (!alwaysToBestTransport(yours) || alwaysToBestTransport(par))
      return beyond(misdirected, { tolerated: 2, rate: 4 });
    const missed = misdirected + yours.emptyIncomes - par.emptyIncomes;
    return missed > 0 ? 5 + 2 * missed : 0;
  },

  // Where few were stood up at all, the walking was not at fault.
  longWalks: (yours, par) =>
    yours.stoodUp > par.stoodUp / 2
      ? beyond(yours.moves - (yours.stoodUp * par.moves) / Math.max(1, par.stoodUp), {
          tolerated: 3,
          rate: 2.2,
        })
      : 0,

  busiestAction: (yours, par) =>
    yours.busiestChoices >= yours.choices - 1
      ? beyond(yours.busiestChoices - par.busiestChoices, { tolerated: 1, rate: 12 })
      : 0,
};

/** Each is the gap on the lines of the score that it feeds. */
export const SHORTFALL_COSTS: Record<Shortfall, Cost> = {
  littleStudy(yours, par) {
    const hasReason =
      par.scholars.count > yours.scholars.count || par.studyFrom.departments > yours.studyFrom.departments;
    return par.study - yours.study > 10 && hasReason ? behindOn(yours, par, 'tabs') : 0;
  },

  fewIncomes: (yours, par) =>
    par.incomes - yours.incomes > 2 && yours.emptyIncomes > par.emptyIncomes
      ? behindOn(yours, par, 'track')
      : 0,

  fewBuilds: (yours, par) =>
    par.builds - yours.builds > 1 ? behindOn(yours, par, 'cities', 'connections') : 0,

  slowNetwork: (yours, par) =>
    yours.network && levelOf(yours) < levelOf(par) ? behindOn(yours, par, 'connections') : 0,

  littleVp: (yours, par) => (SHORTFALL_COSTS.fewIncomes(yours, par) > 0 ? 0 : behindOn(yours, par, 'track')),

  fewGifts: (yours, par) =>
    Math.min((par.gifts - yours.gifts) * perGift(par), behindOn(yours, par, 'donations')),

  poorGifts: (yours, par) =>
    Math.min((perGift(par) - perGift(yours)) * yours.gifts, behindOn(yours, par, 'donations')),

  fewDepartments: (yours, par) =>
    par.departments.some((department) => !yours.departments.includes(department))
      ? behindOn(yours, par, 'departments', 'bonuses')
      : 0,
};

/** Shortfalls that would only say a cause again. */
export const RESTATED_BY: Partial<Record<Habit, Shortfall[]>> = {
  passedGifts: ['fewGifts'],
  unlinkedCities: ['fewBuilds', 'slowNetwork'],
  wrongRegion: ['fewIncomes'],
};

/** Incomes pay VP, study for the tabs and money for donations. */
const FED_BY_INCOME: YourLine[] = ['track', 'tabs', 'donations'];

/** The lines of the score that each habit holds down. */
export const HABIT_LINES: Record<Habit, readonly YourLine[]> = {
  unpaidStaff: YOUR_LINES,
  passedGifts: ['donations'],
  unlinkedCities: ['connections'],
  lateTransport: [...FED_BY_INCOME, 'connections'],
  thinTabs: ['tabs', 'track', 'cities', 'connections'],
  stayedHome: FED_BY_INCOME,
  leftAway: FED_BY_INCOME,
  wrongRegion: FED_BY_INCOME,
  longWalks: ['employees'],
  busiestAction: YOUR_LINES,
  littleStudy: ['tabs'],
  fewIncomes: FED_BY_INCOME,
  fewBuilds: ['cities', 'connections'],
  slowNetwork: ['connections'],
  littleVp: ['track'],
  fewGifts: ['donations'],
  poorGifts: ['donations'],
  fewDepartments: ['departments', 'bonuses'],
};
