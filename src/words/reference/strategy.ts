/** Advice on playing well. Every figure in it is measured by tools/puzzles/strategy.ts. */
import measured from '../../coach/lessons/strategy.json';
import type { Theme } from '../../coach/lessons/themes';
import { THEME_NAMES } from '../practice/themes';
import type { HelpEntry, Section } from './shape';

const { games, coach, deals, costs } = measured;

/** The rules of thumb that tempt a player, as the page names them. */
const HABITS = {
  staysHome: 'Taking a Department’s small reward, and staying home',
  bestTransport: 'Sending each Mission where your transport is furthest on',
  oneBack: 'Bringing back only one',
  busiestAction: 'Choosing the action with most employees standing',
  anyStation: 'Walking employees to any free station',
  richestCity: 'Building in the richest city',
  takesMoney: 'Taking money when goods are offered',
  tabsFirst: 'Studying tabs before tracks',
  tracksFirst: 'Studying tracks before tabs',
  keepsMoney: 'Keeping the money',
  givesForNow: 'Giving at every chance, to what scores most now',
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

export const ADVICE: Advice[] = [
  {
    title: 'Send Missions where income comes next',
    why: 'Your projects pay only when someone comes home, so each income that finds nobody waiting is lost for good. Read the Timeline before you pick the region.',
    seen: `The coach collects ${whole(coach.incomes)} incomes a game.`,
    habits: ['staysHome', 'bestTransport'],
    theme: 'missions',
  },
  {
    title: 'Bring most home, and leave one for a second income',
    why: 'Projects pay once an income, however many return, so one left behind can collect them again. The rest are worth more back at work.',
    seen: `With two or more waiting, the coach leaves someone behind ${coach.leavesSome}% of the time.`,
    habits: ['oneBack'],
    theme: 'missions',
  },
  {
    title: 'Choose the event as well as the action',
    why: 'A row gives you its Departments, its event, and Andrew his turn. Weigh all three, and leave him the action that he is about to call anyway.',
    habits: ['busiestAction'],
    theme: 'andrew',
  },
  {
    title: 'Staff the action that comes next',
    why: 'One full Department does more in a round than three with one employee each. When the back of Andrew’s next card shows his call, stand people up for it.',
    seen: `The coach ends setup with ${whole(coach.standingAtStart)} standing. It has ${coach.readyTold.toFixed(1)} ready for a call that his card’s back has told, and ${coach.readyUntold.toFixed(1)} for one that it has not.`,
    habits: ['anyStation'],
    theme: 'staff',
  },
  {
    title: 'Build a network, and not just rich cities',
    why: 'A town worth nothing can join two major cities. Take the towns early, as each has one site, and bring every linked major city’s region to Railroad.',
    seen: `The coach’s network scores ${whole(coach.networkVp)} VP. It links three or more major cities in ${coach.threeMajors}% of its games, and is at Railroad in ${coach.atRailroad}%.`,
    habits: ['richestCity'],
    theme: 'network',
  },
  {
    title: 'Build with a full crew',
    why: 'Each builder needs a disk on a tab and the goods for it. Have all three ready before Construction comes.',
    seen: `The coach builds ${whole(coach.projects)} projects a game, and ${coach.buildsAtOnce.toFixed(1)} in each round that it builds at all.`,
    habits: ['takesMoney'],
    theme: 'building',
  },
  {
    title: 'Share study between tabs and tracks',
    why: 'Tabs give your builders disks, and tracks make each Mission pay. Study for what you will use next: a disk before Construction, or a track where people wait.',
    habits: ['tabsFirst', 'tracksFirst'],
    theme: 'study',
  },
  {
    title: 'Give much, and mostly late',
    why: 'Early money builds the Company, and each donation makes the next dearer. Pick those that will be full by the end, and have the money when the last chances come.',
    seen: `The coach makes ${coach.donations.toFixed(1)} donations a game, ${coach.donationsAtHalf.toFixed(1)} of them by round 10. They score ${whole(coach.donationVp)} of its ${whole(coach.score)} VP.`,
    habits: ['keepsMoney', 'givesForNow'],
    theme: 'donations',
  },
  {
    title: 'Expect to trail, and finish hard',
    why: 'Andrew scores from the first round, and your points come late. In the last rounds, turn all that you have into VP: donations, the tabs’ VP spaces, and everyone standing.',
    seen: `After round 10 the coach is ${whole(coach.leadAtHalf)} VP ${coach.leadAtHalf < 0 ? 'behind' : 'ahead'}, and it ends ${whole(coach.finalLead)} ahead. It gains ${whole(coach.lastTwoRounds)} on Andrew in the last two rounds alone.`,
    theme: 'endgame',
  },
];

const entryOf = ({ title, why, seen, habits, theme }: Advice): HelpEntry => ({
  title,
  text: seen ? [why, seen] : [why],
  table: habits && {
    head: ['As a habit', 'Cost in a game'],
    rows: habits.map((habit) => [
      HABITS[habit],
      `${whole(costs[habit].cost)} ± ${whole(costs[habit].margin)} VP`,
    ]),
  },
  link: { to: 'puzzles', theme, words: `Puzzles: ${THEME_NAMES[theme]}` },
  keywords: 'advice tips',
});

export const strategySections = (): Section[] => [
  {
    id: 'strategy',
    title: 'Strategy',
    icon: 'vp',
    entries: [
      ...ADVICE.map(entryOf),
      {
        title: 'Where these figures come from',
        text: [
          `They are means over ${games} of the coach’s games at Expert, with the base Departments and the app’s own figures.`,
          `To price a habit, the coach played ${deals} deals quickly at Normal, once freely and once following the habit in every round. The cost is the lead over Andrew that it lost, with its 95% margin.`,
        ],
      },
    ],
  },
];
