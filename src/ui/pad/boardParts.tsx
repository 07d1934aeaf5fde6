/** The parts that are entered by tapping a shared board. */
import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { cityOf, editionOf, leftmostFreeSite, PROJECTS, SIDES, type DonationId } from '../../engine';
import type { Seat } from '../../engine/scoring/rebuild';
import { PROJECT_NAMES } from '../../words';
import { Donations, MapBoard, Tabs, Tracks } from '../board';
import { Choice, Disk } from '../kit';
import type { Player } from '../review/highlights';
import reviewStyles from '../review/review.module.css';
import styles from './pad.module.css';
import { buildsAnywhere } from './page';
import type { PartProps } from './parts';
import { Tappable } from './Tappable';
import tappableStyles from './tappable.module.css';
import { WantedFields } from './WantedFields';

const WHOSE = (['you', 'andrew'] as const).map((value) => ({
  value,
  label: (
    <>
      <Disk holder={value} /> {value === 'you' ? t`Your disks` : t`Andrew’s disks`}
    </>
  ),
}));

/** Whose disk a tap places. */
function useWhose(first: Player): [Player, ReactNode] {
  const [player, setPlayer] = useState(first);
  return [
    player,
    <div key="whose" className={styles.whose}>
      <Choice<Player> hideLabel label={t`Whose disks`} value={player} options={WHOSE} onChange={setPlayer} />
    </div>,
  ];
}

export function MapPart({ pad, player: first }: PartProps) {
  const [player, whose] = useWhose(first);
  const { sheet, seats, edit } = pad;

  /** A tap puts down or takes off a disk of the chosen side, and never takes off one of the other's. */
  function tap(id: string, site: number) {
    const city = cityOf(editionOf(sheet), id);
    const there = seats.find((seat) => seat.city === id && seat.site === site);
    const others = seats.filter((seat) => seat !== there);
    const lay = (...laid: Seat[]) => edit((page) => (page.seats = [...others, ...laid]));
    const type = city.sites[site] ?? 'any';
    const built: Partial<Seat> =
      type === 'any' || buildsAnywhere(sheet) ? { project: PROJECTS[0], untyped: true } : { project: type };
    const disk: Seat = { city: id, site, ...(player === 'you' && built) };
    if (!there) return lay(disk);
    if ((there.project ? 'you' : 'andrew') === player) return lay();
    if (there.project) return pad.refuse(t`That disk is yours. To take it off, choose “Your disks”.`);
    // The companion knows his cities but not his sites, so his disk makes room for yours.
    const free = leftmostFreeSite(pad.table, city);
    if (sheet.companion && free >= 0) return lay(disk, { city: id, site: free });
    pad.refuse(t`That disk is Andrew’s. To take it off, choose “Andrew’s disks”.`);
  }

  const [yours, his] = [sheet.you.projects.length, sheet.andrew.cities.length];
  return (
    <>
      {whose}
      <Tappable table={pad.table} kind="site" onTap={([, city, site]) => tap(city, site)}>
        <MapBoard className={tappableStyles.map} />
      </Tappable>
      <p role="status" className={reviewStyles.soft}>
        {t`${plural(yours, { one: '# disk', other: '# disks' })} of yours, ${his} of Andrew’s.`}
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

const SIDE_OPTIONS = SIDES.map((side) => ({ value: side, label: t`Side ${side}` }));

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
