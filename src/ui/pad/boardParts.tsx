/** The parts that are entered by tapping a shared board. */
import { useState, type ReactNode } from 'react';
import { cityOf, editionOf, POLITICAL_LOBBYING, PROJECTS, SIDES, type DonationId } from '../../engine';
import type { Seat } from '../../engine/scoring/rebuild';
import { counted, PROJECT_NAMES } from '../../words';
import { Donations, MapBoard, Tabs, Tracks } from '../board';
import { Choice, Disk } from '../kit';
import type { Player } from '../review/highlights';
import reviewStyles from '../review/review.module.css';
import styles from './pad.module.css';
import type { PartProps } from './parts';
import { Tappable } from './Tappable';
import tappableStyles from './tappable.module.css';
import { WantedFields } from './WantedFields';

const WHOSE = (['you', 'andrew'] as const).map((value) => ({
  value,
  label: (
    <>
      <Disk holder={value} /> {value === 'you' ? 'Your disks' : 'Andrew’s disks'}
    </>
  ),
}));

/** Whose disk a tap places. */
function useWhose(first: Player): [Player, ReactNode] {
  const [player, setPlayer] = useState(first);
  return [
    player,
    <div key="whose" className={styles.whose}>
      <Choice<Player> hideLabel label="Whose disks" value={player} options={WHOSE} onChange={setPlayer} />
    </div>,
  ];
}

export function MapPart({ pad, player: first }: PartProps) {
  const [player, whose] = useWhose(first);
  const { sheet, seats, edit } = pad;
  const seatAt = (city: string, site: number) =>
    seats.find((seat) => seat.city === city && seat.site === site);

  function tap(city: string, site: number) {
    const { sites } = cityOf(editionOf(sheet), city);
    const [type = 'any', there] = [sites[site], seatAt(city, site)];
    const next = seats.filter((seat) => seat !== there);
    // Political Lobbying builds any project on any site.
    const open = type === 'any' || sheet.you.departments.some(({ id }) => id === POLITICAL_LOBBYING);
    const yours: Partial<Seat> = open ? { project: PROJECTS[0], untyped: true } : { project: type };
    if (!there || (there.project ? 'you' : 'andrew') !== player)
      next.push({ city, site, ...(player === 'you' && yours) });
    // The companion knows his cities but not his sites, so his disk makes room for yours.
    const free = sites.findIndex((_, other) => !seatAt(city, other));
    if (sheet.companion && player === 'you' && there && !there.project && free >= 0)
      next.push({ city, site: free });
    edit((page) => (page.seats = next));
  }

  return (
    <>
      {whose}
      <Tappable table={pad.table} kind="site" onTap={([, city, site]) => tap(city, site)}>
        <MapBoard className={tappableStyles.map} />
      </Tappable>
      <p role="status" className={reviewStyles.soft}>
        {counted(sheet.you.projects.length, 'disk')} of yours, {sheet.andrew.cities.length} of Andrew’s.
      </p>
    </>
  );
}

export function TracksPart({ pad, player: first }: PartProps) {
  const [player, whose] = useWhose(first);
  return (
    <>
      {whose}
      <Tappable
        table={pad.table}
        kind="track"
        onTap={([, region, space]) => pad.edit(({ sheet }) => (sheet[player].transport[region] = space))}
      >
        <Tracks />
      </Tappable>
    </>
  );
}

const SIDE_OPTIONS = SIDES.map((side) => ({ value: side, label: `Side ${side}` }));

export function TabsPart({ pad }: PartProps) {
  return (
    <>
      <div className={styles.sides}>
        {PROJECTS.map((project) => (
          <Choice
            key={project}
            label={PROJECT_NAMES[project]}
            value={pad.sheet.you.tabs[project].side}
            options={SIDE_OPTIONS}
            onChange={(side) => pad.edit(({ sheet }) => (sheet.you.tabs[project].side = side))}
          />
        ))}
      </div>
      <Tappable
        table={pad.table}
        kind="tab"
        onTap={([, project, space]) => pad.edit(({ sheet }) => (sheet.you.tabs[project].space = space))}
      >
        <Tabs />
      </Tappable>
    </>
  );
}

export function DonationsPart({ pad, player: first }: PartProps) {
  const [player, whose] = useWhose(first);
  const held = pad.sheet[player].donations;
  const toggled = (donation: DonationId) =>
    held.includes(donation) ? held.filter((other) => other !== donation) : [...held, donation];
  return (
    <>
      {whose}
      <Tappable
        table={pad.table}
        kind="donation"
        onTap={([, donation]) => pad.edit(({ sheet }) => (sheet[player].donations = toggled(donation)))}
      >
        <Donations />
      </Tappable>
      <WantedFields pad={pad} />
    </>
  );
}
