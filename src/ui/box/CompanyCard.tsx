import { useMemo, useState } from 'react';
import { CELLS, floorOf, type StartingRoom } from '../../engine';
import { FIGURE_LIMITS } from '../../records';
import { EMPTY_BOX } from '../../records/box';
import {
  assumedFields,
  editionOfBox,
  withRoom,
  type RoomField,
  type RoomId,
  type RoomReading,
} from '../../store/box/corrections';
import { capitalised, cellName, listed } from '../../words';
import { Company } from '../board';
import { Card, Choice } from '../kit';
import { Count } from '../pad/NumberField';
import { Tappable } from '../pad/Tappable';
import styles from './box.module.css';
import { ConfirmButton, EditDialog, useDrafts, type BoxEditor } from './editing';
import { pictureOf } from './picture';

/** `stations` keeps the cost of one that is counted off, so that a slip of the count loses none. */
type Draft = Required<RoomReading> & { count: number };

const stationsOf = ({ stations, count }: Draft): number[] =>
  Array.from({ length: count }, (_, index) => stations[index] ?? 0);

const FLOORS = [3, 2, 1, 0];
const STATION_COUNTS = Array.from({ length: FIGURE_LIMITS.stations }, (_, index) => ({
  value: `${index + 1}`,
  label: `${index + 1}`,
}));

const claim = ({ name, cell, stations }: StartingRoom, field: RoomField): string =>
  field === 'cell'
    ? `${name} is on the ${cellName(cell)}`
    : `${name} has stations at ${listed(stations.map((cost) => `$${cost}`))}`;

interface FieldsProps {
  rooms: readonly StartingRoom[];
  room: StartingRoom;
  draft: Draft;
  onChange(draft: Draft): void;
}

function RoomFields({ rooms, room, draft, onChange }: FieldsProps) {
  const displaced = rooms.find((other) => other !== room && other.cell === draft.cell);
  const holder = (cell: string) =>
    cell === draft.cell ? room : cell === room.cell ? displaced : rooms.find((other) => other.cell === cell);
  return (
    <>
      <div className={styles.cells}>
        <Choice
          label="Where it lies"
          value={draft.cell}
          options={FLOORS.flatMap((floor) => CELLS.filter((cell) => floorOf(cell) === floor)).map((cell) => ({
            value: cell,
            label: (
              <>
                <span className="visually-hidden">{capitalised(cellName(cell))} </span>
                {holder(cell)?.name}
              </>
            ),
          }))}
          onChange={(cell) => onChange({ ...draft, cell })}
        />
      </div>
      {displaced && <p role="status">It changes places with {displaced.name}.</p>}
      {room.id !== 'lobby' && (
        <Choice
          label={room.id === 'hr' ? 'Stations, besides the permanent employee’s' : 'Stations'}
          value={`${draft.count}`}
          options={STATION_COUNTS}
          onChange={(count) => onChange({ ...draft, count: Number(count) })}
        />
      )}
      {stationsOf(draft).map((cost, index) => (
        <Count
          key={index}
          label={`Cost of station ${index + 1}, in $`}
          value={cost}
          max={FIGURE_LIMITS.stationCost}
          onChange={(cost) =>
            onChange({ ...draft, stations: Object.assign([...draft.stations], { [index]: cost }) })
          }
        />
      ))}
    </>
  );
}

export function CompanyCard({ box, keep }: BoxEditor) {
  const [open, setOpen] = useState<RoomId>();
  const [drafts, setDraft] = useDrafts<Draft>();
  const table = useMemo(() => pictureOf(box), [box]);
  const rooms = editionOfBox(box).company;
  const room = rooms.find(({ id }) => id === open);
  const draft =
    room && (drafts[room.id] ?? { cell: room.cell, stations: room.stations, count: room.stations.length });
  const printed = editionOfBox(EMPTY_BOX).company;
  const figures = rooms.flatMap((room, index) =>
    assumedFields(printed[index] ?? room).map((field) => ({
      room,
      field,
      assumed: assumedFields(room).includes(field),
    })),
  );
  return (
    <Card title="The Company board" className={styles.card}>
      <p>
        Tap a room to move it, or to correct its stations. The assumed figures are ringed in purple, and
        listed.
      </p>
      <div className={styles.beside}>
        <div className={styles.company}>
          <Tappable
            table={table}
            kind="room"
            only={(key) => rooms.some(({ cell }) => key === `room:${cell}`)}
            highlighted={figures.filter(({ assumed }) => assumed).map(({ room }) => ['room', room.cell])}
            onTap={([, cell]) => setOpen(rooms.find((room) => room.cell === cell)?.id)}
          >
            <Company />
          </Tappable>
        </div>
        <ul aria-label="Assumed on the Company board" className={styles.list}>
          {figures.map(({ room, field, assumed }) => (
            <li key={`${room.id} ${field}`}>
              <span>
                {claim(room, field)}. {assumed && <small className={styles.flag}>assumed</small>}
              </span>
              <ConfirmButton
                figure={claim(room, field)}
                confirmed={!assumed}
                onConfirm={() =>
                  keep(withRoom(box, room.id, { [field]: room[field] }), `Confirmed: ${claim(room, field)}.`)
                }
              />
            </li>
          ))}
        </ul>
      </div>
      {room && draft && (
        <EditDialog
          title={room.name}
          save="My board shows this"
          onSave={() =>
            keep(
              withRoom(box, room.id, {
                cell: draft.cell,
                ...(room.id !== 'lobby' && { stations: stationsOf(draft) }),
              }),
              `${room.name} is as on your board.`,
            )
          }
          onDiscard={() => setDraft(room.id)}
          onClose={() => setOpen(undefined)}
        >
          <RoomFields
            rooms={rooms}
            room={room}
            draft={draft}
            onChange={(draft) => setDraft(room.id, draft)}
          />
        </EditDialog>
      )}
    </Card>
  );
}
