/** The story of a game: where par was ahead, and then a sentence for each habit, with both games' figures. */
import { plural, select, t } from '@lingui/core/macro';
import type { Story } from '../coach/story';
import { alwaysToBestTransport, majorsIn } from '../coach/story/costs';
import { SOURCES } from '../coach/story/economy';
import type { Habit } from '../coach/story/habits';
import { HALF_TIME, type Tally } from '../coach/story/tally';
import type { FigureSource } from '../engine';
import { listed, numberWords } from './format';
import { cityName, LEVEL_NAMES, tilesListed } from './names';
import { FROM_REGION, IN_REGION } from './places';
import { LINE_NAMES } from './score';
import type { Voice } from './voice';

/** In every message here, a value that starts with `coach` is the same figure from the coach's game. */
type Sentence = (yours: Tally, par: Tally, voice: Voice, game: FigureSource) => string;

const tenths = (value: number): string => numberWords(value, { maximumFractionDigits: 1 });

const SENTENCES: Record<Habit, Sentence> = {
  unpaidStaff(yours, par, { who, Name }) {
    const [standing, coachStanding] = [tenths(yours.standing), tenths(par.standing)];
    return select(who, {
      you: `In an average round you had ${standing} employees standing, and the coach ${coachStanding}: you left the others lying beside free stations, where they do no work.`,
      other: `${Name} had ${standing} employees standing in an average round, and the coach ${coachStanding}: the others lay beside free stations, where they do no work.`,
    });
  },

  passedGifts(
    { gifts, giftsPassed: passed },
    { gifts: coachGifts, lines: { donations: coachVp } },
    { who, Name },
  ) {
    return select(who, {
      you: `You made ${plural(gifts, { 0: 'no donation', one: '# donation', other: '# donations' })} and the coach ${coachGifts}, worth ${coachVp} VP: you let ${plural(passed, { one: '# chance', other: '# chances' })} pass with the money in hand.`,
      other: `${Name} made ${plural(gifts, { 0: 'no donation', one: '# donation', other: '# donations' })} and the coach ${coachGifts}, worth ${coachVp} VP: ${plural(passed, { one: '# chance', other: '# chances' })} passed with the money in hand.`,
    });
  },

  unlinkedCities(yours, par, { who, Name }, game) {
    const [majors, coachMajors, coachVp] = [majorsIn(yours), majorsIn(par), par.lines.connections];
    const { cities: linked = [], majors: ends = [] } = par.network ?? {};
    const between = linked.filter((city) => !ends.includes(city));
    const lacking = between.filter((city) => !yours.cities.includes(city));
    const cities = listed(
      (lacking.length > 0 ? lacking : linked).slice(0, 3).map((city) => cityName(game, city)),
    );
    return select(who, {
      you: `You linked ${plural(majors, { 0: 'no major cities', other: '# major cities' })} and the coach ${coachMajors}, for ${coachVp} VP: it built along the routes between them, as in ${cities}.`,
      other: `${Name} linked ${plural(majors, { 0: 'no major cities', other: '# major cities' })} and the coach ${coachMajors}, for ${coachVp} VP: it built along the routes between them, as in ${cities}.`,
    });
  },

  lateTransport({ earlyStudyOnTracks: study }, { earlyStudyOnTracks: coachStudy }, { who, Name }) {
    const round = HALF_TIME;
    return select(who, {
      you: `By round ${round} you had put ${study} study into transport, and the coach ${coachStudy}: it moved up the tracks first, so its Missions came home to better pay.`,
      other: `${Name} had put ${study} study into transport by round ${round}, and the coach ${coachStudy}: it moved up the tracks first, so its Missions came home to better pay.`,
    });
  },

  thinTabs(yours, par, { who, Name }) {
    const [round, tracks, tabs] = [HALF_TIME, yours.earlyStudyOnTracks, yours.earlyStudyOnTabs];
    const [coachTracks, coachTabs] = [par.earlyStudyOnTracks, par.earlyStudyOnTabs];
    return select(who, {
      you: `By round ${round} you had put ${tracks} study into transport and ${tabs} into tabs, and the coach ${coachTracks} and ${coachTabs}: it gave the tabs a larger share, for projects to build and their income.`,
      other: `${Name} had put ${tracks} study into transport and ${tabs} into tabs by round ${round}, and the coach ${coachTracks} and ${coachTabs}: it gave the tabs a larger share, for projects to build and their income.`,
    });
  },

  stayedHome({ missions, stayedHome }, { missions: coachMissions }, { who, Name }) {
    return select(who, {
      you: `You sent ${plural(missions, { one: '# Mission', other: '# Missions' })} and the coach ${coachMissions}: you worked at home ${plural(stayedHome, { other: '# times' })}, when a Mission would have paid more and brought an income too.`,
      other: `${Name} sent ${plural(missions, { one: '# Mission', other: '# Missions' })} and the coach ${coachMissions}: an employee worked at home ${plural(stayedHome, { other: '# times' })}, when a Mission would have paid more and brought an income too.`,
    });
  },

  leftAway({ broughtHome: home, leftAway: left }, { broughtHome: coachHome }, { who, Name }) {
    return select(who, {
      you: `You brought ${plural(home, { one: '# employee', other: '# employees' })} home from Missions and the coach ${coachHome}: you left one behind at an income ${plural(left, { other: '# times' })}, and each would have earned the track’s pay and gone back to work.`,
      other: `${Name} brought ${plural(home, { one: '# employee', other: '# employees' })} home from Missions and the coach ${coachHome}: one was left behind at an income ${plural(left, { other: '# times' })}, and each would have earned the track’s pay and gone back to work.`,
    });
  },

  wrongRegion(yours, par, { who, Name }) {
    const [empty, coachEmpty] = [yours.emptyIncomes, par.emptyIncomes];
    if (alwaysToBestTransport(yours) && empty > coachEmpty)
      return select(who, {
        you: `You always sent Missions where your transport was furthest on, and had nobody there at ${plural(empty, { one: '# income', other: '# incomes' })}, against the coach’s ${coachEmpty}: it sent them where the Timeline would pay next.`,
        other: `${Name} always sent Missions where transport was furthest on, and had nobody there at ${plural(empty, { one: '# income', other: '# incomes' })}, against the coach’s ${coachEmpty}: it sent them where the Timeline would pay next.`,
      });
    const [missions, coachMissions] = [yours.misdirected, par.misdirected];
    return select(who, {
      you: `You sent ${plural(missions, { one: '# Mission', other: '# Missions' })} to wait in one region while an income passed untaken in another, and the coach ${coachMissions}: it looked at where the Timeline would pay next.`,
      other: `${Name} sent ${plural(missions, { one: '# Mission', other: '# Missions' })} to wait in one region while an income passed untaken in another, and the coach ${coachMissions}: it looked at where the Timeline would pay next.`,
    });
  },

  longWalks(yours, par, { who, Name }) {
    const [moves, coachMoves] = [tenths(yours.moves / yours.stoodUp), tenths(par.moves / par.stoodUp)];
    return select(who, {
      you: `You spent ${moves} moves on each employee that you put to work, and the coach ${coachMoves}: it took them by a shorter way to the stations that it needed.`,
      other: `${Name} spent ${moves} moves on each employee put to work, and the coach ${coachMoves}: it took them by a shorter way to the stations that it needed.`,
    });
  },

  busiestAction({ busiestChoices: busiest, choices }, { busiestChoices: coachBusiest }, { who, Name }) {
    return select(who, {
      you: `You took the action with most employees standing in ${busiest} of your ${choices} choices, and the coach in ${coachBusiest}: it also chose for the event, and to put waiting employees back to work.`,
      other: `${Name} took the action with most employees standing in ${busiest} of ${choices} choices, and the coach in ${coachBusiest}: it also chose for the event, and to put waiting employees back to work.`,
    });
  },

  littleStudy(yours, par, { who, Name }) {
    const [study, coachStudy] = [yours.study, par.study];
    const [research, coachResearch] = [yours.studyFrom.departments, par.studyFrom.departments];
    const { count, region } = par.scholars;
    if (region && count > yours.scholars.count && 2 * (coachResearch - research) < coachStudy - study) {
      const fromRegion = FROM_REGION[region];
      return select(who, {
        you: `You gained ${study} study and the coach ${coachStudy}: it stayed on the space that pays study, and brought ${plural(count, { one: '# employee', other: '# employees' })} home ${fromRegion}.`,
        other: `${Name} gained ${study} study and the coach ${coachStudy}: it stayed on the space that pays study, and brought ${plural(count, { one: '# employee', other: '# employees' })} home ${fromRegion}.`,
      });
    }
    return select(who, {
      you: `You gained ${study} study and the coach ${coachStudy}: it got more work from its Research Departments, which gave ${coachResearch} to your ${research}.`,
      other: `${Name} gained ${study} study and the coach ${coachStudy}: it got more work from its Research Departments, which gave ${coachResearch} against ${research}.`,
    });
  },

  fewIncomes({ incomes, emptyIncomes: empty }, { incomes: coachIncomes }, { who, Name }) {
    return select(who, {
      you: `You took ${plural(incomes, { one: '# income', other: '# incomes' })} and the coach ${coachIncomes}: you had nobody in the paying region ${plural(empty, { one: 'once', other: '# times' })}, and one employee there makes every project pay.`,
      other: `${Name} took ${plural(incomes, { one: '# income', other: '# incomes' })} and the coach ${coachIncomes}: nobody was in the paying region ${plural(empty, { one: 'once', other: '# times' })}, and one employee there makes every project pay.`,
    });
  },

  fewBuilds({ builds, builders }, { builds: coachBuilds, builders: coachBuilders }, { who, Name }) {
    const idle = builders - builds;
    if (idle > coachBuilders - builders)
      return select(who, {
        you: `You built ${plural(builds, { one: '# project', other: '# projects' })} and the coach ${coachBuilds}: a builder of yours stood ready and built nothing ${plural(idle, { one: 'once', other: '# times' })}, so have goods and a disk for each.`,
        other: `${Name} built ${plural(builds, { one: '# project', other: '# projects' })} and the coach ${coachBuilds}: a builder stood ready and built nothing ${plural(idle, { one: 'once', other: '# times' })}, and each needs goods and a disk.`,
      });
    return select(who, {
      you: `You built ${plural(builds, { one: '# project', other: '# projects' })} and the coach ${coachBuilds}: over its Construction rounds it had ${plural(coachBuilders, { one: '# builder', other: '# builders' })} standing ready, to your ${builders}.`,
      other: `${Name} built ${plural(builds, { one: '# project', other: '# projects' })} and the coach ${coachBuilds}: over its Construction rounds it had ${plural(coachBuilders, { one: '# builder', other: '# builders' })} standing ready, against ${builders}.`,
    });
  },

  slowNetwork(yours, par, { who, Name }) {
    const [vp, coachVp] = [yours.lines.connections, par.lines.connections];
    const [level, coachLevel] = [yours, par].map(({ network }) => LEVEL_NAMES[network?.level ?? 'cart']) as [
      string,
      string,
    ];
    const inRegions = listed((yours.network?.slowest ?? []).map((region) => IN_REGION[region]));
    return select(who, {
      you: `Your network scored ${vp} VP at ${level}, and the coach’s ${coachVp} at ${coachLevel}: your transport ${inRegions} held all of it back.`,
      other: `${Name}’s network scored ${vp} VP at ${level}, and the coach’s ${coachVp} at ${coachLevel}: transport ${inRegions} held all of it back.`,
    });
  },

  littleVp(yours, par, { who, Name }) {
    const [vp, coachVp] = [yours.lines.track, par.lines.track];
    const lead = (source: (typeof SOURCES)[number]) => par.vpFrom[source] - yours.vpFrom[source];
    const [source = 'transport'] = SOURCES.toSorted((a, b) => lead(b) - lead(a));
    const more = lead(source);
    return select(who, {
      you: select(source, {
        transport: `You gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more by bringing Missions home to track spaces that pay VP.`,
        projects: `You gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more from projects that pay VP at every income.`,
        other: `You gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more by working Departments that pay VP.`,
      }),
      other: select(source, {
        transport: `${Name} gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more by bringing Missions home to track spaces that pay VP.`,
        projects: `${Name} gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more from projects that pay VP at every income.`,
        other: `${Name} gained ${vp} VP during play and the coach ${coachVp}: it took ${more} more by working Departments that pay VP.`,
      }),
    });
  },

  fewGifts(
    { gifts, lines: { donations: vp } },
    { gifts: coachGifts, lines: { donations: coachVp } },
    { who, Name },
  ) {
    return select(who, {
      you: `You made ${plural(gifts, { one: '# donation', other: '# donations' })} for ${vp} VP, and the coach ${coachGifts} for ${coachVp}: it saved up the price for more of its chances to give.`,
      other: `${Name} made ${plural(gifts, { one: '# donation', other: '# donations' })} for ${vp} VP, and the coach ${coachGifts} for ${coachVp}: it saved up the price for more of its chances to give.`,
    });
  },

  poorGifts(yours, par, { who, Name }) {
    const [each, coachEach] = [
      tenths(yours.lines.donations / yours.gifts),
      tenths(par.lines.donations / par.gifts),
    ];
    const limit = par.giftLimit;
    if (limit > yours.giftLimit)
      return select(who, {
        you: `Your donations scored ${each} VP each and the coach’s ${coachEach}: it ran a tab to the space that raises their limit, to ${limit} VP.`,
        other: `${Name}’s donations scored ${each} VP each and the coach’s ${coachEach}: it ran a tab to the space that raises their limit, to ${limit} VP.`,
      });
    return select(who, {
      you: `Your donations scored ${each} VP each and the coach’s ${coachEach}: it gave to what its Company and projects would fill by the end.`,
      other: `${Name}’s donations scored ${each} VP each and the coach’s ${coachEach}: it gave to what its Company and projects would fill by the end.`,
    });
  },

  fewDepartments(yours, par, { who, Name }) {
    const [vp, coachVp] = [
      yours.lines.departments + yours.lines.bonuses,
      par.lines.departments + par.lines.bonuses,
    ];
    const lacking = par.departments.filter((department) => !yours.departments.includes(department));
    const scoring = lacking.filter((department) => par.bonusDepartments.includes(department));
    const departments = tilesListed((scoring.length > 0 ? scoring : lacking).slice(0, 3));
    return select(who, {
      you: `Your Departments scored ${vp} VP, bonuses included, and the coach’s ${coachVp}: it built ${departments}, which you did not.`,
      other: `${Name}’s Departments scored ${vp} VP, bonuses included, and the coach’s ${coachVp}: it also built ${departments}.`,
    });
  },
};

export const habitWords = (habit: Habit, { yours, par, economies }: Story, voice: Voice): string =>
  SENTENCES[habit](yours, par, voice, economies.yours.end);

/** The first sentence. It quotes the table of lines, so the two always agree. */
export function gapWords({ gap, lines: ahead, habits }: Story, { who, Name }: Voice): string {
  if (gap <= 0) {
    const lead = -gap;
    return select(who, {
      you: plural(lead, {
        0: 'You matched par, so there is no gap to explain.',
        other: 'You beat par by # VP, so there is no gap to explain.',
      }),
      other: plural(lead, {
        0: `${Name} matched par, so there is no gap to explain.`,
        other: `${Name} beat par by # VP, so there is no gap to explain.`,
      }),
    });
  }
  if (ahead.length === 0) return t`Par scored ${gap} VP more.`;
  const lines = listed(
    ahead.map(({ line: id, gap: vp }) => {
      const line = LINE_NAMES[id];
      return t({
        message: `${line} (${vp})`,
        comment: 'A line of the score, and the VP that par is ahead on it.',
      });
    }),
  );
  return habits.length > 0
    ? t`Par scored ${gap} VP more, and was ahead on ${lines}.`
    : t`Par scored ${gap} VP more, and gained most on ${lines}, but no one habit stands out.`;
}
