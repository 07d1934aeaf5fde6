/** What a move would bring, beyond its cost and its yield. */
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
  spokenAmount,
  capitalised,
  cityName,
  counted,
  listed,
  PROJECT_NAMES,
  REGION_NAMES,
  signed,
  timelineWords,
} from '..';
import { andrewGainWords, callWords, incomeChanceWords } from './planning';

export * from './planning';

function projectNotes(table: Table, after: Table): string[] {
  const built = after.you.projects[table.you.projects.length];
  if (!built) return [];
  const edition = editionOf(table);
  const income = payable(after, tabIncome(after, built.project));
  const group = linkedGroups(edition, after.you).find((cities) => cities.includes(built.city)) ?? [];
  const joined = cityOf(edition, built.city).neighbours.filter((city) => group.includes(city));
  const [was, now] = [table, after].map(({ you }) => bestNetwork(edition, you)?.vp ?? 0);
  return [
    ...(isNothing(income)
      ? []
      : [`${PROJECT_NAMES[built.project]} then pays ${spokenAmount(income)} at each income.`]),
    ...(joined.length > 0
      ? [
          `Links with ${listed(joined.map((city) => cityName(table, city)))}${now === was ? '' : `: your network scores ${now}`}.`,
        ]
      : []),
  ];
}

export function previewNotes(table: Table, { after, events }: Preview): string[] {
  const [before, then] = [scoreTable(table), scoreTable(after)];
  const yours = then.you.total - before.you.total;
  const his = then.andrew.total - before.andrew.total;
  const changes = [...(yours ? [`you ${signed(yours)}`] : []), ...(his ? [`Andrew ${signed(his)}`] : [])];
  const jumps =
    after.turn.jumps && !table.turn.jumps ? [`Offers ${counted(after.turn.jumps.count, 'free jump')}.`] : [];
  const missions = events.flatMap((event) =>
    event.type === 'missionBegan'
      ? `Mission to the ${REGION_NAMES[event.region]}. ${incomeChanceWords(after, event.region)}`
      : [],
  );
  return [
    ...projectNotes(table, after),
    ...jumps,
    ...missions,
    ...(changes.length > 0 ? [`Score as it stands: ${changes.join(', ')}.`] : []),
  ];
}

function departmentsWords(atWork: Table, action: Action): string {
  const pools = { moves: atWork.turn.moves, study: atWork.turn.study };
  const crews = atWork.you.company.flatMap((room) => {
    const department = departmentIn(atWork, room);
    const works = !['automatic', 'ongoing', 'final'].includes(effectIn(room)?.kind ?? 'final');
    return works && department?.type === action && room.standing
      ? `${counted(standingIn(room), 'use')} of ${department.name}`
      : [];
  });
  const parts = [...(isNothing(pools) ? [] : [spokenAmount(pools)]), ...crews];
  return parts.length > 0
    ? `Your Departments give ${listed(parts)}.`
    : `Nobody stands ready in a ${ACTION_NAMES[action]} Department.`;
}

function eventOutlook({ event, returning, income }: RowOutlook): string {
  const name = capitalised(timelineWords(event));
  if (!event.income) return `${name}.`;
  return returning
    ? `${name}: ${counted(returning, 'employee')} back, for ${spokenAmount(income)}.`
    : `${name}, where you have nobody.`;
}

/** What choosing a row would bring, to you and to Andrew. */
export function rowNotes(table: Table, action: Action): string[] {
  const outlook = rowOutlook(table, action);
  const back = backsOf(table).current;
  const call = andrewsNextCall(table, action);
  return [
    ...(outlook.row === action
      ? []
      : [`This row has ended, so the event comes from the ${ACTION_NAMES[outlook.row]} row.`]),
    eventOutlook(outlook),
    departmentsWords(outlook.atWork, action),
    ...(back ? [andrewGainWords(andrewGain(table, back, action))] : []),
    ...(call ? [callWords({ ...call, given: null })] : []),
  ];
}
