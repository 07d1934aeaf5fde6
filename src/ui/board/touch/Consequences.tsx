import {
  andrewRange,
  bestNetwork,
  cityOf,
  departmentIn,
  editionOf,
  effectIn,
  isNothing,
  linkedGroups,
  previewMove,
  rowOutlook,
  scoreTable,
  standingIn,
  tabIncome,
  type Action,
  type CardBack,
  type Move,
  type Preview,
  type Table,
} from '../../../engine';
import {
  ACTION_NAMES,
  amountWords,
  capitalised,
  cityName,
  counted,
  listed,
  PROJECT_NAMES,
  REGION_NAMES,
  rangeWords,
  signed,
  timelineWords,
} from '../../../words';
import { incomeAhead } from '../tracks/incomeAhead';
import { Terms } from './Terms';

function projectNotes(table: Table, after: Table): string[] {
  const built = after.you.projects[table.you.projects.length];
  if (!built) return [];
  const edition = editionOf(table);
  const income = tabIncome(after, built.project);
  const group = linkedGroups(edition, after.you).find((cities) => cities.includes(built.city)) ?? [];
  const joined = cityOf(edition, built.city).neighbours.filter((city) => group.includes(city));
  const [was, now] = [table, after].map(({ you }) => bestNetwork(edition, you)?.vp ?? 0);
  return [
    ...(isNothing(income)
      ? []
      : [`${PROJECT_NAMES[built.project]} then pays ${amountWords(income)} at each income.`]),
    ...(joined.length > 0
      ? [
          `Links with ${listed(joined.map((city) => cityName(table, city)))}${now === was ? '' : `: your network scores ${now}`}.`,
        ]
      : []),
  ];
}

function notesOn(table: Table, { after, events }: Preview): string[] {
  const [before, then] = [scoreTable(table), scoreTable(after)];
  const yours = then.you.total - before.you.total;
  const his = then.andrew.total - before.andrew.total;
  const changes = [...(yours ? [`you ${signed(yours)}`] : []), ...(his ? [`Andrew ${signed(his)}`] : [])];
  const jumps =
    after.turn.jumps && !table.turn.jumps ? [`Offers ${counted(after.turn.jumps.count, 'free jump')}.`] : [];
  const missions = events.flatMap((event) =>
    event.type === 'missionBegan'
      ? `Mission to the ${REGION_NAMES[event.region]}. ${incomeAhead(after, event.region)}`
      : [],
  );
  return [
    ...projectNotes(table, after),
    ...jumps,
    ...missions,
    ...(changes.length > 0 ? [`Score as it stands: ${changes.join(', ')}.`] : []),
  ];
}

export function MoveConsequences({ table, move }: { table: Table; move: Move }) {
  const preview = move.type === 'done' ? null : previewMove(table, move);
  if (!preview) return null;
  return (
    <span>
      <Terms preview={preview} /> {notesOn(table, preview).join(' ')}
    </span>
  );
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
  const parts = [...(isNothing(pools) ? [] : [amountWords(pools)]), ...crews];
  return parts.length > 0
    ? `Your Departments give ${listed(parts)}.`
    : `Nobody stands ready in a ${ACTION_NAMES[action]} Department.`;
}

/** What choosing a row would bring, to you and to Andrew. */
export function RowConsequences({
  table,
  action,
  back,
}: {
  table: Table;
  action: Action;
  back: CardBack | null;
}) {
  const { row, event, returning, income, atWork } = rowOutlook(table, action);
  return (
    <span>
      {row !== action && `This row has ended, so the event comes from the ${ACTION_NAMES[row]} row. `}
      {capitalised(timelineWords(event))}
      {event.income &&
        (returning
          ? `: ${counted(returning, 'employee')} back, for ${amountWords(income)}`
          : ', where you have nobody')}
      . {departmentsWords(atWork, action)}{' '}
      {back && `Andrew would gain ${rangeWords(andrewRange(table, back, action))} VP.`}
    </span>
  );
}
