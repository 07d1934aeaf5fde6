/** Each reason for a fix: the idea, which gives no move away, and why it works here. */
import { plural, select, t } from '@lingui/core/macro';
import type { Crew, Insight, Purchase, Source, TabSide } from '../../coach/lessons/insight';
import { isNothing, type Amount, type CityId, type Project, type Table } from '../../engine';
import { spokenAmount } from '../amounts';
import { departmentWords } from '../departments';
import { donationName } from '../donations';
import { listed } from '../format';
import { ACTION_NAMES, cityName, departmentName, LEVEL_NAMES, PROJECT_NAMES } from '../names';
import { FROM_REGION, IN_REGION } from '../places';
import { LINE_NAMES } from '../score';

/** The idea, then the sentences of the reason. */
type Said = [idea: string, ...why: string[]];
type Sayers = { [I in Insight as I['kind']]: (insight: I, table: Table) => Said };

const citiesOf = (table: Table, ids: readonly CityId[]) => listed(ids.map((city) => cityName(table, city)));
const only = (condition: boolean, sentence: string) => (condition ? [sentence] : []);

function crewWords({ action, yours, better }: Crew): string {
  const [count, oldCount] = [better.standing, yours.standing];
  const [gain, oldGain] = [spokenAmount(better.gives), spokenAmount(yours.gives)];
  const chosen = ACTION_NAMES[action];
  if (gain !== oldGain) return t`A round of ${chosen} then gives you ${gain}, not ${oldGain}.`;
  return t`A round of ${chosen} then puts ${plural(count, { one: '# employee', other: '# employees' })} to work, not ${oldCount}.`;
}

function sourceWords(table: Table, source: Source, paid: Amount): Said {
  const amount = spokenAmount(paid);
  if (source.from === 'town') {
    const city = cityName(table, source.city);
    return [
      t`Build first in a town that pays at once, and spend what it pays.`,
      t`${city} pays ${amount} as soon as you build there.`,
    ];
  }
  if (source.from === 'income') {
    const inRegion = IN_REGION[source.region];
    return [t`Take the income that you can spend this same turn.`, t`The income ${inRegion} pays ${amount}.`];
  }
  const department = departmentName(source.department);
  return [t`Take from your Departments what the rest of the turn needs.`, t`${department} pays ${amount}.`];
}

const PURCHASES: Record<Purchase, string> = {
  project: t`That pays for another project.`,
  department: t`That pays for a new Department.`,
  donation: t`That pays for a donation.`,
  study: t`That pays for more study, this very round.`,
  activation: t`That pays to put more employees back on their feet.`,
};

function sideWords(tab: Project, { side, disks, vp, limit }: TabSide): string {
  const project = PROJECT_NAMES[tab];
  const projects = plural(disks, { one: '# project', other: '# projects' });
  return limit
    ? t`Side ${side} of ${project} has ${projects} and ${vp} VP, and raises the limit on donations by ${limit} only at its far end.`
    : t`Side ${side} of ${project} has ${projects} and ${vp} VP.`;
}

const MISSIONS = {
  nobodyWaiting(insight) {
    const [inRegion, action, pay] = [
      IN_REGION[insight.region],
      ACTION_NAMES[insight.action],
      spokenAmount(insight.pays),
    ];
    return [
      t`Have someone waiting where the next income comes.`,
      insight.sure
        ? t`Andrew is sure to call income ${inRegion} next.`
        : t`Choose ${action} next round, and income comes ${inRegion}.`,
      t`With nobody there you get nothing, and the first to come home brings ${pay}.`,
    ];
  },
  allBack({ region, round, pays }) {
    const [inRegion, pay] = [IN_REGION[region], spokenAmount(pays)];
    return [
      t`Leave someone on Mission for the next income.`,
      t`Income can come again ${inRegion} in round ${round}, and your projects pay their ${pay} only if someone is there to come home.`,
    ];
  },
  leftAway({ region, stranded, lost, rehired }) {
    const [inRegion, pay] = [IN_REGION[region], spokenAmount(lost)];
    return [
      rehired
        ? t`Take the income, and put those who come home straight back to work.`
        : t`Bring more of your employees home.`,
      t`The income then pays ${pay} more.`,
      ...only(rehired, t`They arrive in the Lobby in time for this round’s moves.`),
      ...only(stranded, t`No other income is left ${inRegion}.`),
    ];
  },
  longWait({ yours, better }) {
    const [inRegion, inOldRegion] = [IN_REGION[better.region], IN_REGION[yours.region]];
    const [round, oldRound] = [better.round, yours.round];
    return [
      t`Go where income will bring your employees home soonest.`,
      oldRound
        ? t`Income can come ${inRegion} in round ${round}, but ${inOldRegion} not before round ${oldRound}.`
        : t`Income can come ${inRegion} in round ${round}, and none is left ${inOldRegion}.`,
    ];
  },
  richerRegion({ yours, better }) {
    const [fromRegion, fromOldRegion] = [FROM_REGION[better.region], FROM_REGION[yours.region]];
    const [pay, oldPay] = [spokenAmount(better.pays), spokenAmount(yours.pays)];
    return [
      t`Gather your Missions where your transport pays best.`,
      t`Each employee who comes home ${fromRegion} brings ${pay}, and ${fromOldRegion} only ${oldPay}.`,
    ];
  },
  stayedHome({ region, round, more }) {
    const [inRegion, pay] = [IN_REGION[region], spokenAmount(more)];
    return [
      t`Send more of your employees on Missions.`,
      ...only(!isNothing(more), t`The work then pays ${pay} more.`),
      t`Only a Mission collects income, which can come ${inRegion} in round ${round}.`,
    ];
  },
  emptyIncome({ region, home, yours, better }) {
    const [action, oldAction] = [ACTION_NAMES[better], ACTION_NAMES[yours]];
    const inRegion = region ? IN_REGION[region] : '';
    const wasted = only(
      region !== null,
      t`${oldAction} uses up an income ${inRegion}, with nobody there to collect it.`,
    );
    if (!home) return [t`Leave an income on the Timeline until you can collect it.`, ...wasted];
    const [count, fromRegion, pay] = [home.employees, FROM_REGION[home.region], spokenAmount(home.pays)];
    return [
      t`Choose the row whose income you can collect.`,
      t`${action} can bring ${plural(count, { one: '# employee', other: '# employees' })} home ${fromRegion}, for ${pay}.`,
      ...wasted,
    ];
  },
} satisfies Partial<Sayers>;

const ANDREW = {
  strongCard({ yours, better, gives }) {
    const [action, oldAction, vp, oldVp] = [
      ACTION_NAMES[better],
      ACTION_NAMES[yours],
      gives.better,
      gives.yours,
    ];
    return [
      t`Read the back of Andrew’s card, and choose what gives him least.`,
      t`Over the cards that he could hold, ${oldAction} is worth ${oldVp} VP to him on average, and ${action} only ${vp}.`,
    ];
  },
  calledAnyway: () => [
    t`Do not spend your choice on what Andrew will call anyway.`,
    t`He is sure to call Construction next, so your builders get their turn for nothing.`,
  ],
  fedAndrew({ donation: id, yours: oldVp, better: vp }, table) {
    const donation = donationName(table, id);
    return [
      t`Do not feed Andrew’s donations.`,
      t`He holds ${donation}, which counts what you have. This keeps it to ${vp} VP, not ${oldVp}.`,
    ];
  },
  unready({ crew }) {
    const action = ACTION_NAMES[crew.action];
    return [
      t`Staff the action that Andrew will call next.`,
      t`The back of his card says ${action}.`,
      crewWords(crew),
    ];
  },
} satisfies Partial<Sayers>;

const MAP = {
  slowRegion({ region, level: slowest, vp, lifted }) {
    const [inRegion, level] = [IN_REGION[region], LEVEL_NAMES[slowest]];
    return [
      t`Lift the slowest region of your network.`,
      t`Only your ${level} ${inRegion} holds the network to ${vp} VP. At the next level it scores ${lifted}.`,
    ];
  },
  openLink({ through, majors, yours: oldVp, better: vp }, table) {
    const [gaps, cities] = [citiesOf(table, through), citiesOf(table, majors)];
    return [
      t`Close the gap in your network.`,
      t`Building in ${gaps} joins ${cities}, for a network of ${vp} VP in place of ${oldVp}.`,
    ];
  },
  offRoute({ majors, blocked, yours: oldCount, better: count }, table) {
    const cities = citiesOf(table, majors);
    const projects = plural(count, { one: '# project', other: '# projects' });
    return [
      t`Build along a route between the major cities.`,
      blocked
        ? t`That keeps a way open to link ${cities}, with ${projects} to go.`
        : t`That leaves you ${projects} short of linking ${cities}, not ${oldCount}.`,
    ];
  },
  idleStudy: ({ lost }) => [
    t`Spend all your study.`,
    t`Study does not keep, and ${plural(lost, { other: '# study' })} would be lost when the Departments step ends.`,
  ],
  poorTransport({ region, waiting, incomes, yours, better }) {
    const [inRegion, pay, oldPay] = [IN_REGION[region], spokenAmount(better), spokenAmount(yours)];
    return [
      t`Study the transport that your Missions will come home on.`,
      t`Each employee ${inRegion} then brings home ${pay}, not ${oldPay}.`,
      plural(incomes, {
        one: 'There is one income still to come there.',
        other: 'There are # incomes still to come there.',
      }),
      ...only(
        waiting > 0,
        plural(waiting, { one: 'You have one employee waiting.', other: 'You have # employees waiting.' }),
      ),
    ];
  },
} satisfies Partial<Sayers>;

const BUILDING = {
  paysAtOnce: ({ source, amount, buys }, table) => [...sourceWords(table, source, amount), PURCHASES[buys]],
  projectIncome({ yours, better }) {
    const [pay, oldPay] = [spokenAmount(better), spokenAmount(yours)];
    return [
      t`Build the projects that pay at every income.`,
      isNothing(yours)
        ? t`Your projects then pay ${pay} each time that you take income.`
        : t`Your projects then pay ${pay} each time that you take income, not ${oldPay}.`,
    ];
  },
  moreProjects: ({ vp, yours: oldCount, better: count }) => [
    t`Build as many projects as your builders can.`,
    t`That makes ${plural(count, { one: '# project', other: '# projects' })} this round, not ${oldCount}.`,
    ...only(vp > 0, t`You end the round with ${vp} VP more.`),
  ],
  idleBuilders: ({ lack, yours: oldCount, better: count }) => [
    select(lack, {
      disks: 'Reveal disks on your tabs before Construction comes.',
      other: 'Have goods in hand before Construction comes.',
    }),
    t`A builder needs both a disk and goods. You then have enough for ${plural(count, { one: '# project', other: '# projects' })}, not ${oldCount}.`,
  ],
  bareTabs: ({ disks, study }) => [
    t`Refill your tabs before you need them.`,
    plural(disks, {
      0: 'They have no disk left to build, and only study reveals more.',
      one: 'They have only one disk left to build, and only study reveals more.',
      other: 'They have only # disks left to build, and only study reveals more.',
    }),
    t`Research has ${plural(study, { other: '# study' })} ready to spend.`,
  ],
  nothingToBuild({ lack, builders, builds }) {
    const projects = plural(builds, { 0: 'no project', one: 'only one project', other: 'only # projects' });
    return [
      t`Keep Construction until every builder has something to build.`,
      lack === 'disks'
        ? t`You have ${plural(builders, { one: '# builder', other: '# builders' })} standing, and disks for ${projects}.`
        : t`You have ${plural(builders, { one: '# builder', other: '# builders' })} standing, and goods for ${projects}.`,
    ];
  },
  tabSide: ({ project, yours, better }) => [
    t`Choose each tab’s side for what you will really reach.`,
    sideWords(project, better),
    sideWords(project, yours),
  ],
} satisfies Partial<Sayers>;

const STAFF = {
  fullLobby: ({ lying, moves }) => [
    t`Get the employees in your Lobby back to work.`,
    plural(lying, {
      one: 'The Lobby has # employee lying idle.',
      other: 'The Lobby has # employees lying idle.',
    }),
    t`Human Resources has ${plural(moves, { one: '# move', other: '# moves' })} to take them to their stations.`,
  ],
  unstaffedAction({ yours, better, standing }) {
    const [action, oldAction, count, oldCount] = [
      ACTION_NAMES[better],
      ACTION_NAMES[yours],
      standing.better,
      standing.yours,
    ];
    return [
      t`Choose an action for which your employees stand ready.`,
      t`${action} has ${plural(count, { other: '# standing' })}, and ${oldAction} has ${plural(oldCount, { 0: 'nobody', other: 'only #' })}.`,
    ];
  },
  thinStaff({ crews }) {
    const actions = listed(crews.map(({ action }) => ACTION_NAMES[action]));
    return [t`Have more employees standing for ${actions}.`, ...crews.map(crewWords)];
  },
  reserve(insight, table) {
    const department = departmentName(insight.department);
    return [
      t`Reserve a Department that you will use all game.`,
      t`You must build it before any other, and ${department} earns its place.`,
      departmentWords(insight.department, table),
    ];
  },
} satisfies Partial<Sayers>;

const GIVING = {
  shortOfMoney: ({ cost, sure, yours: oldMoney, better: money }) => [
    t`Have the money ready for the next donation.`,
    sure
      ? t`Andrew is sure to call one next, and it costs $${cost}.`
      : t`You can choose one next round, and it costs $${cost}.`,
    t`You can then raise $${money}, not $${oldMoney}.`,
  ],
  wastedDonation({ yours, cost, purse }) {
    const oldAction = ACTION_NAMES[yours];
    return [
      t`Leave a donation on the Timeline until you can pay for it.`,
      t`${oldAction} uses up one that costs $${cost}, when you can raise only $${purse}.`,
    ];
  },
  passedDonation({ cost, vp }) {
    return [
      t`Donate while you have the chance.`,
      vp
        ? t`A donation costs $${cost} now, and this one is already worth ${vp} VP.`
        : t`A donation costs $${cost} now, and you have time to build this one up.`,
    ];
  },
  weakDonation({ yours, better }, table) {
    const [donation, oldDonation] = [
      donationName(table, better.donation),
      donationName(table, yours.donation),
    ];
    const [vp, oldVp] = [better.vp, yours.vp];
    return [
      t`Donate to what you already have most of.`,
      t`${donation} is already worth ${vp} VP, and ${oldDonation} only ${oldVp}.`,
    ];
  },
  paidTwice({ yours, better }, table) {
    const [donation, oldDonation] = [donationName(table, better), donationName(table, yours)];
    return [
      t`Prefer a donation that you pay for only once.`,
      t`${oldDonation} scores only if you pay again at the end, and ${donation} asks for nothing more.`,
    ];
  },
  earlyDonation: ({ cost }) => [
    t`Keep your money while it still has work to do.`,
    t`A donation takes $${cost} out of the Company now, and makes each later one dearer.`,
  ],
  lastPoints({ lines }) {
    const price = lines.reduce((sum, { vp }) => sum - Math.min(0, vp), 0);
    const gains = listed(
      lines
        .filter(({ vp }) => vp > 0)
        .map(({ side, line: id, vp }) => {
          const line = LINE_NAMES[id];
          return side === 'you' ? t`${vp} VP more for you (${line})` : t`${vp} VP less for Andrew (${line})`;
        }),
    );
    return [
      t`In the last round, turn everything into points.`,
      price ? t`That makes ${gains}, for ${price} VP given up elsewhere.` : t`That makes ${gains}.`,
    ];
  },
} satisfies Partial<Sayers>;

const SAYERS: Sayers = { ...MISSIONS, ...ANDREW, ...MAP, ...BUILDING, ...STAFF, ...GIVING };

export function insightWords(table: Table, insight: Insight): { idea: string; why: string } {
  const say = SAYERS[insight.kind] as (insight: Insight, table: Table) => Said;
  const [idea, ...why] = say(insight, table);
  return { idea, why: why.join(' ') };
}
