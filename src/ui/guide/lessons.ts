import type { Move, Target } from '../../engine';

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

const done: Move = { type: 'done' };

/** Setup and four rounds on the guide's deal. The steps that pass by themselves have no lesson. */
export const LESSONS: readonly GuideLesson[] = [
  {
    title: 'Welcome',
    text: 'You have 20 rounds to earn more VP (★) than Andrew. These four tabs hold the disks that you will build.',
    task: 'Side A is a fine start: press “Keep these sides”.',
    move: { type: 'chooseTabs', housing: 'A', commerce: 'A', industry: 'A', public: 'A' },
  },
  {
    title: 'Your first project',
    text: 'A disk scores its city’s stars. A chain of your disks between the dark major cities scores up to 36 VP more.',
    task: 'Place your Housing on the marked site in Chicago.',
    move: { type: 'placeHousing', city: 'chicago', site: 3 },
  },
  {
    title: 'A Department in reserve',
    text: 'New Departments give your employees better work. One that you reserve is safe from Andrew.',
    task: 'Reserve Purchasing.',
    move: { type: 'reserve', department: 5 },
  },
  {
    title: 'Moving employees',
    text: 'Five employees lie in the Lobby. A move takes one to the next room, and you have six moves.',
    task: 'Touch the employees in the Lobby, then the Research room.',
    move: { type: 'move', from: 'c1', to: 'd1' },
  },
  {
    title: 'Moving employees',
    text: 'A longer walk costs a move for each room. Every room in reach shows its price.',
    task: 'Send another from the Lobby to Construction.',
    move: { type: 'move', from: 'c1', to: 'd2' },
  },
  {
    title: 'Moving employees',
    text: 'A Department is cheaper to build where an employee is lying.',
    task: 'Send one from the Lobby to the marked empty room, at the top.',
    move: { type: 'move', from: 'c1', to: 'c4' },
  },
  { title: 'Moving employees', text: 'That was all six moves.', task: 'Press “End moves”.', move: done },
  {
    title: 'Activation',
    text: 'Only standing employees work, and each scores 1 VP at the end. Standing one up costs the price on its station.',
    task: 'Activate the employee in Research, for $1.',
    move: { type: 'activate', cell: 'd1', station: 1 },
  },
  {
    title: 'Activation',
    text: 'Two builders can build two projects in one round.',
    task: 'Activate the employee in Construction, for $2.',
    move: { type: 'activate', cell: 'd2', station: 1 },
  },
  { title: 'Activation', text: 'Your Company is ready.', task: 'Press “End setup”.', move: done },
  {
    title: 'The Timeline',
    text: 'Each round has one action, for both of you, and one event. You pick in odd rounds, Andrew in even ones.',
    task: 'Touch the Management row, read what it brings, and confirm.',
    move: { type: 'chooseAction', action: 'management' },
  },
  {
    prelude: {
      title: 'Andrew goes first',
      text: 'His card says what he does in each action. In Management he takes Departments from the supply.',
      about: [['card']],
    },
    title: 'Missions',
    text: 'Now your Management Departments work. A Mission pays double.',
    task: 'Touch the employee in Finance, pick the Mission for 2 goods cubes, then the Midwest.',
    move: { type: 'work', cell: 'b2', station: 0, mission: 'midwest', take: 'goods' },
  },
  {
    title: 'A new Department',
    text: 'Strategic Planning builds Departments. One on the top floor scores 3 VP, and one anywhere else 2.',
    task: 'Touch Purchasing, then the marked room at the top.',
    move: { type: 'buildDepartment', cell: 'c2', station: 0, department: 5, at: 'c4' },
  },
  {
    title: 'A new Department',
    text: 'Every round ends with activation.',
    task: 'Activate the employee in Purchasing. It is free.',
    move: { type: 'activate', cell: 'c4', station: 0 },
  },
  {
    title: 'Andrew’s choice',
    text: 'The back of his next card shows a hammer, so he will choose Construction.',
    about: [['deck']],
    task: 'Press “End round”.',
    move: done,
  },
  {
    title: 'Construction',
    text: 'He built in his card’s cities. Each of your builders places a disk, for goods, then goes on a Mission there.',
    task: 'Build Commerce on the marked site in Pittsburgh.',
    move: { type: 'buildProject', cell: 'd2', station: 0, project: 'commerce', city: 'pittsburgh', site: 1 },
  },
  {
    title: 'A network',
    text: 'Pittsburgh lies between Chicago and New York. One more disk links two major cities.',
    task: 'Build Industry on the marked site in New York.',
    move: { type: 'buildProject', cell: 'd2', station: 1, project: 'industry', city: 'new-york', site: 2 },
  },
  {
    title: 'A network',
    text: 'Your network now shines on the map. Faster transport in its regions will make it worth more.',
    about: [['site', 'pittsburgh', 1]],
    task: 'Press “End round”.',
    move: done,
  },
  {
    title: 'Research',
    text: 'The Research row’s next event is income in the Midwest, where your employee is waiting.',
    task: 'Choose the Research row.',
    move: { type: 'chooseAction', action: 'research' },
  },
  {
    title: 'Income',
    text: 'Each employee you bring back earns the region’s transport income, and then all your projects pay. Nobody there, no income.',
    task: 'Bring your employee back from the Midwest.',
    move: { type: 'takeIncome', employees: 1 },
  },
  {
    title: 'Study',
    text: 'Your two researchers give 6 study. Study improves transport, which raises a region’s income and your network’s score.',
    task: 'Advance your disk on the Midwest track.',
    move: { type: 'advanceTrack', region: 'midwest' },
  },
  {
    title: 'Study',
    text: 'A network is as fast as its slowest major city, so yours has just doubled. Study also pulls out your tabs.',
    task: 'Advance the Industry tab, for a new disk to build.',
    move: { type: 'advanceTab', project: 'industry' },
  },
  {
    title: 'Study',
    text: 'Study that you do not spend is lost.',
    task: 'Advance the Commerce tab.',
    move: { type: 'advanceTab', project: 'commerce' },
  },
  {
    title: 'Andrew’s choice',
    text: 'His next card’s back shows Human Resources. Watch his five VP cards.',
    about: [['deck']],
    task: 'Press “End round”.',
    move: done,
  },
  {
    prelude: {
      title: 'A slide',
      text: 'His card slid along his VP cards, and scores where it stopped. It slides in Human Resources, and for each thing that he cannot do.',
      about: [['card']],
    },
    title: 'A donation',
    text: 'Each scores up to 12 VP, and costs $5 more than the last.',
    task: 'Donate to the marked space, which counts your Management Departments.',
    move: { type: 'donate', donation: 'education-management' },
  },
  {
    title: 'Human Resources',
    text: 'Each employee in Human Resources gives 3 moves. Use them to refill the rooms that Missions emptied.',
    task: 'Send an employee from the Lobby to Finance.',
    move: { type: 'move', from: 'c1', to: 'b2' },
  },
];

export const FAREWELL =
  'You have met all four actions, so play the game out. Touch anything to learn what it is, the score too, and ask for a hint whenever you like.';
