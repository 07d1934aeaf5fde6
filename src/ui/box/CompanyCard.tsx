import { t } from '@lingui/core/macro';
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
import { cellTitle } from '../../words/places';
import { Company } from '../board';
import { Card, Choice } from '../kit';
import { Count } from '../pad/NumberField';
import { Tappable } from '../pad/Tappable';
import { factWords, startingRoomName } from '../shell/transfer/factWords';
import styles from './box.module.css';
import { ASSUMED, ConfirmButton, EditDialog, useDrafts, type BoxEditor } from './editing';
import { pictureOf } from './picture';

/** `stations` keeps the cost of one that is counted off, so that a slip of the count loses none. */
type Draft = Required<RoomReading> & { count: number };

const stationsOf = ({ stations, count }: Draft): number[] =>
  Array.from({ length: count }, (_, index) => stations[index] ?? 0);

const FLOORS_DOWNWARDS = [3, 2, 1, 0];
const STATION_COUNTS = Array.from({ length: FIGURE_LIMITS.stations }, (_, index) => ({
  value: `${index + 1}`,
  label: `${index + 1}`,
}));

const claim = ({ id, cell, stations }: StartingRoom, field: RoomField): string =>
  factWords(
    field === 'cell' ? { kind: field, room: id, value: cell } : { kind: field, room: id, value: stations },
  );

const stationLabel = (station: number): string => t`Cost of station ${station}, in $`;

function swapWords(other: RoomId): string {
  const department = startingRoomName(other);
  return other === 'lobby' ? t`It changes places with the Lobby.` : t`It changes places with ${department}.`;
}

function savedWords(id: RoomId): string {
  const room = startingRoomName(id);
  return t`${room} is as on your board.`;
}

interface FieldsProps {
  rooms: readonly StartingRoom[];
  room: StartingRoom;
  draft: Draft;
  onChange(draft: Draft): void;
}

function RoomFields({ rooms, room, draft, onChange }: FieldsProps) {
  const displaced = rooms.find((other) => other !== room && other.cell === draft.cell);
  function nameIn(cell: string) {
    const holder =
      cell === draft.cell
        ? room
        : cell === room.cell
          ? displaced
          : rooms.find((other) => other.cell === cell);
    return holder && startingRoomName(holder.id);
  }
  return (
    <>
      <div className={styles.cells}>
        <Choice
          label={t`Where it lies`}
          value={draft.cell}
          options={FLOORS_DOWNWARDS.flatMap((floor) => CELLS.filter((cell) => floorOf(cell) === floor)).map(
            (cell) => ({
              value: cell,
              label: (
                <>
                  <span className="visually-hidden">{cellTitle(cell)} </span>
                  {nameIn(cell)}
                </>
              ),
            }),
          )}
          onChange={(cell) => onChange({ ...draft, cell })}
        />
      </div>
      {displaced && <p role="status">{swapWords(displaced.id)}</p>}
      {room.id !== 'lobby' && (
        <Choice
          label={room.id === 'hr' ? t`Stations, besides the permanent employee’s` : t`Stations`}
          value={`${draft.count}`}
          options={STATION_COUNTS}
          onChange={(count) => onChange({ ...draft, count: Number(count) })}
        />
      )}
      {stationsOf(draft).map((cost, index) => (
        <Count
          key={index}
          label={stationLabel(index + 1)}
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
      figure: claim(room, field),
      assumed: assumedFields(room).includes(field),
    })),
  );
  return (
    <Card title={t`The Company board`} className={styles.card}>
      <p>
        {t`Tap a room to move it, or to correct its stations. The assumed figures are ringed in purple, and listed.`}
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
        <ul aria-label={t`Assumed on the Company board`} className={styles.list}>
          {figures.map(({ room, field, assumed, figure }) => (
            <li key={`${room.id} ${field}`}>
              <span>
                {t({ message: `${figure}.`, comment: 'Ends a sentence about a room.' })}{' '}
                {assumed && <small className={styles.flag}>{ASSUMED}</small>}
              </span>
              <ConfirmButton
                figure={figure}
                confirmed={!assumed}
                onConfirm={() =>
                  keep(withRoom(box, room.id, { [field]: room[field] }), t`Confirmed: ${figure}.`)
                }
              />
            </li>
          ))}
        </ul>
      </div>
      {room && draft && (
        <EditDialog
          title={startingRoomName(room.id)}
          save={t`My board shows this`}
          onSave={() =>
            keep(
              withRoom(box, room.id, {
                cell: draft.cell,
                ...(room.id !== 'lobby' && { stations: stationsOf(draft) }),
              }),
              savedWords(room.id),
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
