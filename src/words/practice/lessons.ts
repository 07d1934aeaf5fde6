/** A lesson in two sentences: what went wrong, and what did better. */
import type { DecisionKind } from '../../coach';
import type { Insight, Lesson } from '../../coach/lessons';
import type { CityId, Table } from '../../engine';
import { donationName } from '../donations';
import { amountWords } from '../amounts';
import { listed } from '../format';
import { capitalised, spelled } from '../grammar';
import { ACTION_NAMES, cityName, departmentName, LEVEL_NAMES, REGION_NAMES } from '../names';
import { LINE_NAMES } from '../score';
import { COACH } from '../players';
import { voiceOf, type Voice } from '../voice';

/** Who played each way. Sentences are in the past, so that they hold for a person and for a puzzle's play. */
export interface Sides {
  yours: Voice;
  better: Voice;
}

export const sidesOf = (yours: Voice): Sides => ({ yours, better: voiceOf(COACH) });

export const PUZZLE_SIDES: Sides = { yours: voiceOf('The tempting play'), better: voiceOf('The answer') };

const people = (count: number) => (count === 0 ? 'nobody' : spelled(count));
const just = (count: number) => (count === 0 ? 'nobody' : `only ${spelled(count)}`);
const some = (count: number, one: string) => `${spelled(count)} ${one}${count === 1 ? '' : 's'}`;

function supplyWords(lack: 'disks' | 'goods', builds: number): string {
  if (lack === 'disks') return builds ? `only ${some(builds, 'disk')} on the tabs` : 'no disk on the tabs';
  return builds ? `goods for only ${some(builds, 'project')}` : 'too few goods for any project';
}

function insightWords(
  table: Table,
  insight: Insight,
  { yours: who, better: rival }: Sides,
): [string, string] {
  const cities = (ids: readonly CityId[]) => listed(ids.map((city) => cityName(table, city)));
  const region = 'region' in insight && insight.region ? `the ${REGION_NAMES[insight.region]}` : '';
  switch (insight.kind) {
    case 'nobodyWaiting':
      return [
        insight.sure
          ? `Andrew was sure to call income in ${region} next, and ${who.name} had nobody there.`
          : `Choosing ${ACTION_NAMES[insight.action]} next would have brought income in ${region}, and ${who.name} had nobody there.`,
        `${rival.Name} had ${people(insight.waiting)} waiting in ${region}. Bringing one home pays ${amountWords(insight.pays)}.`,
      ];
    case 'allBack':
      return [
        `${who.Name} brought everyone back from ${region}, though income could come there again in round ${insight.round}.`,
        `${rival.Name} left ${people(insight.left)} behind, to collect the projects’ ${amountWords(insight.pays)} a second time.`,
      ];
    case 'leftAway':
      return [
        insight.stranded
          ? `That was the last income in ${region}, and ${who.name} brought ${just(insight.yours)} home.`
          : `Income came in ${region}, and ${who.name} brought ${just(insight.yours)} home.`,
        `${rival.Name} brought back ${people(insight.better)}, for another ${amountWords(insight.lost)}.`,
      ];
    case 'longWait': {
      const { yours, better } = insight;
      const sent = `${who.Name} sent a Mission to the ${REGION_NAMES[yours.region]}`;
      return [
        yours.round
          ? `${sent}, where no income could come before round ${yours.round}.`
          : `${sent}, where no income was left to bring it home.`,
        `${rival.Name} went to the ${REGION_NAMES[better.region]}, where it could come in round ${better.round}.`,
      ];
    }
    case 'stayedHome':
      return [
        `${who.Name} sent ${just(insight.yours)} on a Mission, and only a Mission collects income.`,
        `${rival.Name} sent ${people(insight.better)}, with income possible in ${region} in round ${insight.round}.`,
      ];
    case 'emptyIncome': {
      const { home } = insight;
      const [chosen, better] = [ACTION_NAMES[insight.yours], ACTION_NAMES[insight.better]];
      return [
        region
          ? `${chosen} used up an income in ${region}, with nobody there to collect it.`
          : `${chosen} brought no income, while employees waited on Mission.`,
        home
          ? `${better} could bring ${people(home.employees)} home from the ${REGION_NAMES[home.region]}, for ${amountWords(home.pays)}.`
          : `${better} left that income on the Timeline for later.`,
      ];
    }
    case 'strongCard':
      return [
        `${ACTION_NAMES[insight.yours]} was worth ${insight.gives.yours} VP to Andrew, on average over the cards that he could hold.`,
        `${ACTION_NAMES[insight.better]} was worth only ${insight.gives.better} to him.`,
      ];
    case 'calledAnyway':
      return [
        `Andrew was sure to call ${ACTION_NAMES[insight.yours]} next, so the builders would have had their turn anyway.`,
        `${rival.Name} chose ${ACTION_NAMES[insight.better]}, and left Construction to him.`,
      ];
    case 'fedAndrew':
      return [
        `Andrew held ${donationName(table, insight.donation)}, and ${who.name} fed it to ${insight.yours} VP.`,
        `${rival.Name} kept it to ${insight.better}.`,
      ];
    case 'unready':
      return [
        `Andrew was sure to call ${ACTION_NAMES[insight.action]} next, and ${who.name} had ${just(insight.yours)} standing for it.`,
        `${rival.Name} had ${people(insight.better)} ready.`,
      ];
    case 'slowRegion':
      return [
        `The ${REGION_NAMES[insight.region]} alone, at ${LEVEL_NAMES[insight.level]}, held the network to ${insight.vp} VP.`,
        insight.done
          ? `${rival.Name} studied there, and the next level scores ${insight.lifted}.`
          : `${rival.Name} went ${some(insight.steps, 'space')} further there, towards the ${insight.lifted} VP of the next level.`,
      ];
    case 'openLink':
      return [
        `${who.Name} did not build in ${cities(insight.through)}, and the link stayed open.`,
        `${rival.Name} joined ${cities(insight.majors)}, for a network of ${insight.better} VP against ${insight.yours}.`,
      ];
    case 'offRoute':
      return [
        insight.blocked
          ? `${who.Name} built off the route, and left no way to link ${cities(insight.majors)}.`
          : `${who.Name} built off the route, and stayed ${some(insight.yours, 'project')} short of linking ${cities(insight.majors)}.`,
        `${rival.Name} came within ${spelled(insight.better)}.`,
      ];
    case 'sameCity':
      return [
        `${who.Name} built again in ${cities([insight.city])}, and a second disk in a city links nothing new.`,
        `${rival.Name} spread to ${cities(insight.elsewhere)}.`,
      ];
    case 'bareTabs':
      return [
        `The tabs had ${insight.disks ? 'only one disk' : 'no disk'} left to build, and only study reveals more.`,
        `Research had ${insight.study} study ready to spend.`,
      ];
    case 'fullLobby':
      return [
        `${capitalised(some(insight.lying, 'employee'))} lay idle in the Lobby, waiting for moves to take them to work.`,
        `Human Resources had ${insight.moves} moves for them.`,
      ];
    case 'paidTwice':
      return [
        `${who.Name} gave to ${donationName(table, insight.yours)}, which scores only if it is paid for again at the end.`,
        `${rival.Name} gave to ${donationName(table, insight.better)}, which asks for nothing more.`,
      ];
    case 'idleBuilders': {
      const { builders, yours, lack } = insight;
      return [
        builders > yours
          ? `${who.Name} left ${some(builders, 'builder')} standing, with ${supplyWords(lack, yours)}.`
          : `${who.Name} ended the round with ${supplyWords(lack, yours)}, and builders need both disks and goods.`,
        `${rival.Name} had the disks and goods for ${some(insight.better, 'project')}.`,
      ];
    }
    case 'nothingToBuild': {
      const { builders, builds, lack } = insight;
      return [
        `Construction came too soon: ${some(builders, 'builder')} stood ready, with ${supplyWords(lack, builds)}.`,
        `${rival.Name} chose ${ACTION_NAMES[insight.better]}, and kept the ${builders > 1 ? 'builders' : 'builder'} for later.`,
      ];
    }
    case 'unstaffedAction':
      if (insight.yours === 'hr')
        return [
          `${who.Name} spent the round moving people about, while others stood ready to work.`,
          `${ACTION_NAMES[insight.better]} had ${people(insight.standing.better)} at their stations.`,
        ];
      return [
        `${ACTION_NAMES[insight.yours]} had ${just(insight.standing.yours)} standing to do the work.`,
        `${ACTION_NAMES[insight.better]} had ${people(insight.standing.better)} ready.`,
      ];
    case 'unusedWorkers':
      return [
        `${who.Name} put ${just(insight.yours)} to work in ${departmentName(insight.department)}.`,
        `${rival.Name} used ${people(insight.better)} there.`,
      ];
    case 'leftLying':
      return [
        `${who.Name} ended ${table.round ? 'the round' : 'setup'} with ${just(insight.yours)} standing, and those who lie down do no work.`,
        `${rival.Name} had ${people(insight.better)} at their stations.`,
      ];
    case 'thinStaff':
      return [
        `${who.Name} had ${just(insight.yours)} standing for ${ACTION_NAMES[insight.action]}, so a round of it would do little.`,
        `${rival.Name} had ${people(insight.better)} there, to work together in one round.`,
      ];
    case 'idleMoves':
      return [
        `${who.Name} left ${insight.yours} moves unused, and moves do not keep.`,
        `${rival.Name} used ${insight.better ? `all but ${insight.better}` : 'them all'}, and had ${spelled(insight.more)} more standing.`,
      ];
    case 'poorCities':
      return [
        `${who.Name} built in places that score ${insight.yours ? `only ${insight.yours} VP` : 'nothing'} at the end.`,
        `${rival.Name} built as many projects, in places that score ${insight.better}.`,
      ];
    case 'idleStudy':
      return [
        `${who.Name} left ${insight.yours} study unspent, and study does not keep.`,
        insight.better ? `${rival.Name} spent all but ${insight.better}.` : `${rival.Name} spent it all.`,
      ];
    case 'poorTransport':
      return [
        `${who.Name} had ${people(insight.waiting)} waiting in ${region}, where the track paid only ${amountWords(insight.yours)} a head.`,
        `${rival.Name} studied there first, to make it ${amountWords(insight.better)}.`,
      ];
    case 'neglectedTrack':
      return [
        `${who.Name} left ${region} paying only ${amountWords(insight.yours)} a head, with ${spelled(insight.incomes)} incomes still to come there.`,
        `${rival.Name} studied its track, until it paid ${amountWords(insight.better)} a head.`,
      ];
    case 'shortOfMoney':
      return [
        `Andrew was sure to call a donation next, and ${who.name} could raise only $${insight.yours} of its $${insight.cost}.`,
        `${rival.Name} could raise $${insight.better}.`,
      ];
    case 'wastedDonation':
      return [
        `${ACTION_NAMES[insight.yours]} used up a donation that cost $${insight.cost}, with only $${insight.purse} to be raised.`,
        `${ACTION_NAMES[insight.better]} left it on the Timeline for later.`,
      ];
    case 'passedDonation':
      return [
        `${who.Name} let a donation go by, and each comes only once.`,
        insight.vp
          ? `${rival.Name} paid $${insight.cost} for ${donationName(table, insight.donation)}, already worth ${insight.vp} VP.`
          : `${rival.Name} paid $${insight.cost} for ${donationName(table, insight.donation)}, to build up later.`,
      ];
    case 'weakDonation':
      return [
        `${who.Name} gave to ${donationName(table, insight.yours.donation)}, then worth ${insight.yours.vp} VP.`,
        `${rival.Name} gave to ${donationName(table, insight.better.donation)}, already worth ${insight.better.vp}.`,
      ];
    case 'earlyDonation':
      return [
        `${who.Name} gave $${insight.cost} to ${donationName(table, insight.donation)} while money still had work to do, and made each later donation dearer.`,
        `${rival.Name} kept the money for the Company.`,
      ];
    case 'lastPoints': {
      const total = insight.lines.reduce((sum, { vp }) => sum + vp, 0);
      const gains = insight.lines.filter(({ vp }) => vp > 0);
      const price = gains.reduce((sum, { vp }) => sum + vp, -total);
      const found = gains.map(({ side, line, vp }) =>
        side === 'you'
          ? `${vp} more from ${line === 'track' ? 'the ' : ''}${LINE_NAMES[line]}`
          : `${vp} off Andrew’s ${LINE_NAMES[line]}`,
      );
      return [
        `Only points count in the last round, and ${who.name} left ${total} VP on the table.`,
        `${rival.Name} found ${listed(found)}${price ? `, and gave up ${price} elsewhere` : ''}.`,
      ];
    }
  }
}

const SUBJECTS: Record<Exclude<DecisionKind, 'department'>, string> = {
  start: 'the choice of start',
  tabs: 'the choice of the tabs’ sides',
  housing: 'the place of the first Housing',
  reserve: 'the choice of Department to reserve',
  action: 'the choice of action',
  actionChoiceTile: 'the Action Choice tile',
  income: 'the taking of income',
  donation: 'the choice of donation',
  study: 'the use of study',
  moves: 'the employees’ moves',
  activation: 'the choice of whom to stand up',
  sale: 'the sale of goods',
};

/** Where no detector fits, there is only the measurement. */
export function lessonWords(table: Table, lesson: Lesson, sides: Sides): [cause: string, instead: string] {
  if (lesson.insight) return insightWords(table, lesson.insight, sides);
  const { decision } = lesson;
  const subject =
    decision.kind === 'department'
      ? `the use of ${departmentName(decision.department)}`
      : SUBJECTS[decision.kind];
  return [
    `About ${Math.round(lesson.cost)} VP went on ${subject}, though no one cause stands out.`,
    'The two turns on the board show what differs.',
  ];
}
