/** What a move would bring, beyond its cost and its yield. */
import { plural, t } from '@lingui/core/macro';
import {
  andrewGain,
  andrewsNextCall,
  backsOf,
  bestNetwork,
  cityOf,
  departmentIn,
  editionOf,
  effectIn,
  isNothing,
  linkedGroups,
  payable,
  rowOutlook,
  scoreTable,
  standingIn,
  tabIncome,
  type Action,
  type Preview,
  type RowOutlook,
  type Table,
} from '../../engine';
import {
  ACTION_NAMES,
  cityName,
  departmentName,
  listed,
  PROJECT_NAMES,
  signed,
  spokenAmount,
  timelineTitle,
  TO_REGION,
} from '..';
import { andrewGainWords, callWords, incomeChanceWords } from './planning';

export * from './planning';

function projectNotes(table: Table, after: Table): string[] {
  const built = after.you.projects[table.you.projects.length];
  if (!built) return [];
  const edition = editionOf(table);
  const pays = payable(after, tabIncome(after, built.project));
  const group = linkedGroups(edition, after.you).find((cities) => cities.includes(built.city)) ?? [];
  const joined = cityOf(edition, built.city).neighbours.filter((city) => group.includes(city));
  const [was, vp = 0] = [table, after].map(({ you }) => bestNetwork(edition, you)?.vp ?? 0);
  const [project, income] = [PROJECT_NAMES[built.project], spokenAmount(pays)];
  const cities = listed(joined.map((city) => cityName(table, city)));
  return [
    ...(isNothing(pays) ? [] : [t`${project} then pays ${income} at each income.`]),
    ...(cities
      ? [vp === was ? t`Links with ${cities}.` : t`Links with ${cities}: your network scores ${vp}.`]
      : []),
  ];
}

function scoreNotes(table: Table, after: Table): string[] {
  const [before, then] = [scoreTable(table), scoreTable(after)];
  const [yours, his] = [then.you.total - before.you.total, then.andrew.total - before.andrew.total];
  const [yourChange, hisChange] = [signed(yours), signed(his)];
  if (yours && his) return [t`Score as it stands: you ${yourChange}, Andrew ${hisChange}.`];
  if (yours) return [t`Score as it stands: you ${yourChange}.`];
  return his ? [t`Score as it stands: Andrew ${hisChange}.`] : [];
}

export function previewNotes(table: Table, { after, events }: Preview): string[] {
  const jumps = table.turn.jumps ? 0 : (after.turn.jumps?.count ?? 0);
  const missions = events.flatMap((event) => {
    if (event.type !== 'missionBegan') return [];
    const toRegion = TO_REGION[event.region];
    return [t`Mission ${toRegion}.`, incomeChanceWords(after, event.region)].join(' ');
  });
  return [
    ...projectNotes(table, after),
    ...(jumps ? [plural(jumps, { one: 'Offers # free jump.', other: 'Offers # free jumps.' })] : []),
    ...missions,
    ...scoreNotes(table, after),
  ];
}

function departmentsWords(atWork: Table, chosen: Action): string {
  const pools = { moves: atWork.turn.moves, study: atWork.turn.study };
  const crews = atWork.you.company.flatMap((room) => {
    const figures = departmentIn(atWork, room);
    const works = !['automatic', 'ongoing', 'final'].includes(effectIn(room)?.kind ?? 'final');
    if (!works || figures?.type !== chosen || !room.standing) return [];
    const [count, department] = [standingIn(room), departmentName(figures.id)];
    return plural(count, { one: `# use of ${department}`, other: `# uses of ${department}` });
  });
  const [things, action] = [
    listed([...(isNothing(pools) ? [] : [spokenAmount(pools)]), ...crews]),
    ACTION_NAMES[chosen],
  ];
  return things ? t`Your Departments give ${things}.` : t`Nobody stands ready in a ${action} Department.`;
}

function eventOutlook(outlook: RowOutlook): string {
  const [event, count, income] = [
    timelineTitle(outlook.event),
    outlook.returning,
    spokenAmount(outlook.income),
  ];
  if (!outlook.event.income) return `${event}.`;
  return count
    ? t`${event}: ${plural(count, { one: '# employee', other: '# employees' })} back, for ${income}.`
    : t({ message: `${event}, where you have nobody.`, comment: 'The event is "Income in the West".' });
}

/** What choosing a row would bring, to you and to Andrew. */
export function rowNotes(table: Table, action: Action): string[] {
  const outlook = rowOutlook(table, action);
  const back = backsOf(table).current;
  const call = andrewsNextCall(table, action);
  const row = ACTION_NAMES[outlook.row];
  return [
    ...(outlook.row === action ? [] : [t`This row has ended, so the event comes from the ${row} row.`]),
    eventOutlook(outlook),
    departmentsWords(outlook.atWork, action),
    ...(back ? [andrewGainWords(andrewGain(table, back, action))] : []),
    ...(call ? [callWords({ ...call, given: null })] : []),
  ];
}
