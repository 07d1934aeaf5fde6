import { plural, t } from '@lingui/core/macro';
import { DONATION_LIMIT, editionOf, LATEST_EDITION, ROUNDS, type Move, type Target } from '../../engine';
import { dollars } from '../../words';

interface Page {
  title: string;
  text: string;
  /** The pieces that the text speaks of, when the task is not on the board. They are brought into view. */
  about?: Target[];
}

export interface GuideLesson extends Page {
  /** Read first, when the lesson speaks of another part of the table than its task is in. */
  prelude?: Page;
  /** What to do, and the move that it makes. */
  task: string;
  move: Move;
}

/** The deal that the lessons are written for. */
export const GUIDE_SEED = 'first-steps-1055';

const { opening, donationPrice } = editionOf({ edition: LATEST_EDITION });
const { employees, moves } = opening;
const priceStep = dollars(donationPrice.step);

const done: Move = { type: 'done' };

/** Setup and four rounds on the guide's deal. The steps that pass by themselves have no lesson. */
export const LESSONS: readonly GuideLesson[] = [
  {
    title: t`Welcome`,
    text: t`You have ${ROUNDS} rounds to earn more VP (★) than Andrew. These four tabs hold the disks that you will build.`,
    task: t`Side A is a fine start: press “Keep these sides”.`,
    move: { type: 'chooseTabs', housing: 'A', commerce: 'A', industry: 'A', public: 'A' },
  },
  {
    title: t`Your first project`,
    text: t`A disk scores its city’s stars. A chain of your disks between the dark major cities scores up to 36 VP more.`,
    task: t`Place your Housing on the marked site in Chicago.`,
    move: { type: 'placeHousing', city: 'chicago', site: 3 },
  },
  {
    title: t`A Department in reserve`,
    text: t`New Departments give your employees better work. One that you reserve is safe from Andrew.`,
    task: t`Reserve Purchasing.`,
    move: { type: 'reserve', department: 5 },
  },
  {
    title: t`Moving employees`,
    text: t`${plural(employees, { 5: 'Five employees lie', one: '# employee lies', other: '# employees lie' })} in the Lobby. A move takes one to the next room, and you have ${plural(moves, { 6: 'six moves', one: '# move', other: '# moves' })}.`,
    task: t`Touch the employees in the Lobby, then the Research room.`,
    move: { type: 'move', from: 'c1', to: 'd1' },
  },
  {
    title: t`Moving employees`,
    text: t`A longer walk costs a move for each room. Every room in reach shows its price.`,
    task: t`Send another from the Lobby to Construction.`,
    move: { type: 'move', from: 'c1', to: 'd2' },
  },
  {
    title: t`Moving employees`,
    text: t`A Department is cheaper to build where an employee is lying.`,
    task: t`Send one from the Lobby to the marked empty room, at the top.`,
    move: { type: 'move', from: 'c1', to: 'c4' },
  },
  {
    title: t`Moving employees`,
    text: plural(moves, { 6: 'That was all six moves.', other: 'That was all # moves.' }),
    task: t`Press “End moves”.`,
    move: done,
  },
  {
    title: t`Activation`,
    text: t`Only standing employees work, and each scores 1 VP at the end. Standing one up costs the price on its station.`,
    task: t`Activate the employee in Research, for $1.`,
    move: { type: 'activate', cell: 'd1', station: 1 },
  },
  {
    title: t`Activation`,
    text: t`Two builders can build two projects in one round.`,
    task: t`Activate the employee in Construction, for $2.`,
    move: { type: 'activate', cell: 'd2', station: 1 },
  },
  { title: t`Activation`, text: t`Your Company is ready.`, task: t`Press “End setup”.`, move: done },
  {
    title: t`The Timeline`,
    text: t`Each round has one action, for both of you, and one event. You pick in odd rounds, Andrew in even ones.`,
    task: t`Touch the Management row, read what it brings, and confirm.`,
    move: { type: 'chooseAction', action: 'management' },
  },
  {
    prelude: {
      title: t`Andrew goes first`,
      text: t`His card says what he does in each action. In Management he takes Departments from the supply.`,
      about: [['card']],
    },
    title: t`Missions`,
    text: t`Now your Management Departments work. A Mission pays double.`,
    task: t`Touch the employee in Finance, pick the Mission for 2 goods cubes, then the Midwest.`,
    move: { type: 'work', cell: 'b2', station: 0, mission: 'midwest', take: 'goods' },
  },
  {
    title: t`A new Department`,
    text: t`Strategic Planning builds Departments. One on the top floor scores 3 VP, and one anywhere else 2.`,
    task: t`Touch Purchasing, then the marked room at the top.`,
    move: { type: 'buildDepartment', cell: 'c2', station: 0, department: 5, at: 'c4' },
  },
  {
    title: t`A new Department`,
    text: t`Every round ends with activation.`,
    task: t`Activate the employee in Purchasing. It is free.`,
    move: { type: 'activate', cell: 'c4', station: 0 },
  },
  {
    title: t`Andrew’s choice`,
    text: t`The back of his next card shows a hammer, so he will choose Construction.`,
    about: [['deck']],
    task: t`Press “End round”.`,
    move: done,
  },
  {
    title: t`Construction`,
    text: t`He built in his card’s cities. Each of your builders places a disk, for goods, then goes on a Mission there.`,
    task: t`Build Commerce on the marked site in Pittsburgh.`,
    move: { type: 'buildProject', cell: 'd2', station: 0, project: 'commerce', city: 'pittsburgh', site: 1 },
  },
  {
    title: t`A network`,
    text: t`Pittsburgh lies between Chicago and New York. One more disk links two major cities.`,
    task: t`Build Industry on the marked site in New York.`,
    move: { type: 'buildProject', cell: 'd2', station: 1, project: 'industry', city: 'new-york', site: 2 },
  },
  {
    title: t`A network`,
    text: t`Your network now shines on the map. Faster transport in its regions will make it worth more.`,
    about: [['site', 'pittsburgh', 1]],
    task: t`Press “End round”.`,
    move: done,
  },
  {
    title: t`Research`,
    text: t`The Research row’s next event is income in the Midwest, where your employee is waiting.`,
    task: t`Choose the Research row.`,
    move: { type: 'chooseAction', action: 'research' },
  },
  {
    title: t`Income`,
    text: t`Each employee you bring back earns the region’s transport income, and then all your projects pay. Nobody there, no income.`,
    task: t`Bring your employee back from the Midwest.`,
    move: { type: 'takeIncome', employees: 1 },
  },
  {
    title: t`Study`,
    text: t`Your two researchers give 6 study. Study improves transport, which raises a region’s income and your network’s score.`,
    task: t`Advance your disk on the Midwest track.`,
    move: { type: 'advanceTrack', region: 'midwest' },
  },
  {
    title: t`Study`,
    text: t`A network is as fast as its slowest major city, so yours has just doubled. Study also pulls out your tabs.`,
    task: t`Advance the Industry tab, for a new disk to build.`,
    move: { type: 'advanceTab', project: 'industry' },
  },
  {
    title: t`Study`,
    text: t`Study that you do not spend is lost.`,
    task: t`Advance the Commerce tab.`,
    move: { type: 'advanceTab', project: 'commerce' },
  },
  {
    title: t`Andrew’s choice`,
    text: t`His next card’s back shows Human Resources. Watch his five VP cards.`,
    about: [['deck']],
    task: t`Press “End round”.`,
    move: done,
  },
  {
    prelude: {
      title: t`A slide`,
      text: t`His card slid along his VP cards, and scores where it stopped. It slides in Human Resources, and for each thing that he cannot do.`,
      about: [['card']],
    },
    title: t`A donation`,
    text: t`Each scores up to ${DONATION_LIMIT} VP, and costs ${priceStep} more than the last.`,
    task: t`Donate to the marked space, which counts your Management Departments.`,
    move: { type: 'donate', donation: 'education-management' },
  },
  {
    title: t`Human Resources`,
    text: t`Each employee in Human Resources gives 3 moves. Use them to refill the rooms that Missions emptied.`,
    task: t`Send an employee from the Lobby to Finance.`,
    move: { type: 'move', from: 'c1', to: 'b2' },
  },
];

export const FAREWELL = t`You have met all four actions, so play the game out. Touch anything to learn what it is, the score too, and ask for a hint whenever you like.`;
