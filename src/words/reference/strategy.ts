/** Advice on playing well. Every figure in it is measured by tools/puzzles/strategy.ts. */
import { t } from '@lingui/core/macro';
import measured from '../../coach/lessons/strategy.json';
import type { Theme } from '../../coach/lessons/themes';
import { numberWords } from '../format';
import { THEME_NAMES } from '../practice/themes';
import { openingEntries, openingMethodWords } from './openings';
import type { HelpEntry, Section } from './shape';

const { games, coach, deals, costs } = measured;

/** The rules of thumb that tempt a player, as the page names them. */
const HABITS = {
  staysHome: t`Taking a Department’s small reward, and staying home`,
  bestTransport: t`Sending each Mission where your transport is furthest on`,
  oneBack: t`Bringing back only one`,
  busiestAction: t`Choosing the action with most employees standing`,
  anyStation: t`Walking employees to any free station`,
  richestCity: t`Building in the richest city`,
  takesMoney: t`Taking money when goods are offered`,
  tabsFirst: t`Studying tabs before tracks`,
  tracksFirst: t`Studying tracks before tabs`,
  keepsMoney: t`Keeping the money`,
  givesForNow: t`Giving at every chance, to what scores most now`,
} satisfies Partial<Record<keyof typeof costs, string>>;

interface Advice {
  title: string;
  why: string;
  /** What the coach does about it. */
  seen?: string;
  habits?: (keyof typeof HABITS)[];
  theme: Theme;
}

const whole = (figure: number) => Math.round(Math.abs(figure));
const tenths = (figure: number) => numberWords(figure, { minimumFractionDigits: 1 });

const incomes = whole(coach.incomes);
const leavesSomePercent = coach.leavesSome;
const standing = whole(coach.standingAtStart);
const [readyIfTold, readyIfUntold] = [tenths(coach.readyTold), tenths(coach.readyUntold)];
const networkVp = whole(coach.networkVp);
const [threeMajorsPercent, railroadPercent] = [coach.threeMajors, coach.atRailroad];
const [projects, buildsAtOnce] = [whole(coach.projects), tenths(coach.buildsAtOnce)];
const [donations, earlyDonations] = [tenths(coach.donations), tenths(coach.donationsAtHalf)];
const [donationVp, totalVp] = [whole(coach.donationVp), whole(coach.score)];
const [vpBehind, finalLead] = [whole(coach.leadAtHalf), whole(coach.finalLead)];
const lateGain = whole(coach.lastTwoRounds);

export const ADVICE: Advice[] = [
  {
    title: t`Send Missions where income comes next`,
    why: t`Your projects pay only when someone comes home, so each income that finds nobody waiting is lost for good. Read the Timeline before you pick the region.`,
    seen: t`The coach collects ${incomes} incomes a game.`,
    habits: ['staysHome', 'bestTransport'],
    theme: 'missions',
  },
  {
    title: t`Bring most home, and leave one for a second income`,
    why: t`Projects pay once an income, however many return, so one left behind can collect them again. The rest are worth more back at work.`,
    seen: t`With two or more waiting, the coach leaves someone behind ${leavesSomePercent}% of the time.`,
    habits: ['oneBack'],
    theme: 'missions',
  },
  {
    title: t`Choose the event as well as the action`,
    why: t`A row gives you its Departments, its event, and Andrew his turn. Weigh all three, and leave him the action that he is about to call anyway.`,
    habits: ['busiestAction'],
    theme: 'andrew',
  },
  {
    title: t`Staff the action that comes next`,
    why: t`One full Department does more in a round than three with one employee each. When the back of Andrew’s next card shows his call, stand people up for it.`,
    seen: t`The coach ends setup with ${standing} standing. It has ${readyIfTold} ready for a call that his card’s back has told, and ${readyIfUntold} for one that it has not.`,
    habits: ['anyStation'],
    theme: 'staff',
  },
  {
    title: t`Build a network, and not just rich cities`,
    why: t`A town worth nothing can join two major cities. Take the towns early, as each has one site, and bring every linked major city’s region to Railroad.`,
    seen: t`The coach’s network scores ${networkVp} VP. It links three or more major cities in ${threeMajorsPercent}% of its games, and is at Railroad in ${railroadPercent}%.`,
    habits: ['richestCity'],
    theme: 'network',
  },
  {
    title: t`Build with a full crew`,
    why: t`Each builder needs a disk on a tab and the goods for it. Have all three ready before Construction comes.`,
    seen: t`The coach builds ${projects} projects a game, and ${buildsAtOnce} in each round that it builds at all.`,
    habits: ['takesMoney'],
    theme: 'building',
  },
  {
    title: t`Share study between tabs and tracks`,
    why: t`Tabs give your builders disks, and tracks make each Mission pay. Study for what you will use next: a disk before Construction, or a track where people wait.`,
    habits: ['tabsFirst', 'tracksFirst'],
    theme: 'study',
  },
  {
    title: t`Give much, and mostly late`,
    why: t`Early money builds the Company, and each donation makes the next dearer. Pick those that will be full by the end, and have the money when the last chances come.`,
    seen: t`The coach makes ${donations} donations a game, ${earlyDonations} of them by round 10. They score ${donationVp} of its ${totalVp} VP.`,
    habits: ['keepsMoney', 'givesForNow'],
    theme: 'donations',
  },
  {
    title: t`Expect to trail, and finish hard`,
    why: t`Andrew scores from the first round, and your points come late. In the last rounds, turn all that you have into VP: donations, the tabs’ VP spaces, and everyone standing.`,
    seen: t`After round 10 the coach is ${vpBehind} VP behind, and it ends ${finalLead} ahead. It gains ${lateGain} on Andrew in the last two rounds alone.`,
    theme: 'endgame',
  },
];

function costRow(habit: keyof typeof HABITS): string[] {
  const [vp, margin] = [whole(costs[habit].cost), whole(costs[habit].margin)];
  return [HABITS[habit], t`${vp} ± ${margin} VP`];
}

function entryOf({ title, why, seen, habits, theme }: Advice): HelpEntry {
  const subject = THEME_NAMES[theme];
  return {
    title,
    text: seen ? [why, seen] : [why],
    table: habits && { head: [t`As a habit`, t`Cost in a game`], rows: habits.map(costRow) },
    link: { to: 'puzzles', theme, words: t`Puzzles: ${subject}` },
    keywords: t({ message: 'advice tips', context: 'words to search by' }),
  };
}

export const strategySections = (): Section[] => [
  {
    id: 'strategy',
    title: t`Strategy`,
    icon: 'vp',
    entries: [
      ...openingEntries(),
      ...ADVICE.map(entryOf),
      {
        title: t`Where these figures come from`,
        text: [
          t`They are means over ${games} of the coach’s games at Expert, with the base Departments and the app’s own figures.`,
          t`To price a habit, the coach played ${deals} deals quickly at Normal, once freely and once following the habit in every round. The cost is the lead over Andrew that it lost, with its 95% margin.`,
          openingMethodWords(),
        ],
      },
    ],
  },
];
