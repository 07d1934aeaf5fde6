/** The steps that are entered by tapping a shared board. */
import { useState } from 'react';
import { cityOf, editionOf, POLITICAL_LOBBYING, PROJECTS, SIDES, type DonationId } from '../../engine';
import type { Seat } from '../../engine/scoring/rebuild';
import { cityName, counted, PROJECT_NAMES } from '../../words';
import { Donations, MapBoard, Tabs, Tracks } from '../board';
import { Button, Choice, Dialog, Icon } from '../kit';
import reviewStyles from '../review/review.module.css';
import { Tappable, useWhose } from './fields';
import styles from './pad.module.css';
import type { Pad } from './usePad';

export function MapStep({ pad }: { pad: Pad }) {
  const [player, whose] = useWhose();
  const [asking, setAsking] = useState<Seat>();
  const { sheet, seats, edit } = pad;
  const sameSite = (a: Seat) => (b: Seat) => a.city === b.city && a.site === b.site;
  const without = (seat: Seat) => seats.filter((other) => !sameSite(seat)(other));
  const place = (seat: Seat) => edit((page) => (page.seats = [...without(seat), seat]));

  function tap(seat: Seat) {
    const there = seats.find(sameSite(seat));
    const type = cityOf(editionOf(sheet), seat.city).sites[seat.site];
    // Political Lobbying builds any project on any site.
    const open = type === 'any' || sheet.you.departments.some(({ id }) => id === POLITICAL_LOBBYING);
    if (there && (there.project ? 'you' : 'andrew') === player) edit((page) => (page.seats = without(seat)));
    else if (player === 'andrew') place(seat);
    else if (open) setAsking(seat);
    else place({ ...seat, project: type });
  }

  return (
    <>
      {whose}
      <Tappable pad={pad} kind="site" onTap={([, city, site]) => tap({ city, site })}>
        <MapBoard className={styles.map} />
      </Tappable>
      <p role="status" className={reviewStyles.soft}>
        {counted(sheet.you.projects.length, 'disk')} of yours, {sheet.andrew.cities.length} of Andrew’s.
      </p>
      {asking && (
        <Dialog
          title={`Which project in ${cityName(sheet, asking.city)}?`}
          onClose={() => setAsking(undefined)}
        >
          <div className={styles.picks}>
            {PROJECTS.map((project) => (
              <Button
                key={project}
                onClick={() => {
                  place({ ...asking, project });
                  setAsking(undefined);
                }}
              >
                <Icon name={project} /> {PROJECT_NAMES[project]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function TracksStep({ pad }: { pad: Pad }) {
  const [player, whose] = useWhose();
  return (
    <>
      {whose}
      <Tappable
        pad={pad}
        kind="track"
        onTap={([, region, space]) => pad.edit(({ sheet }) => (sheet[player].transport[region] = space))}
      >
        <Tracks />
      </Tappable>
    </>
  );
}

const SIDE_OPTIONS = SIDES.map((side) => ({ value: side, label: `Side ${side}` }));

export function TabsStep({ pad }: { pad: Pad }) {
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
        pad={pad}
        kind="tab"
        onTap={([, project, space]) => pad.edit(({ sheet }) => (sheet.you.tabs[project].space = space))}
      >
        <Tabs />
      </Tappable>
    </>
  );
}

export function DonationsStep({ pad }: { pad: Pad }) {
  const [player, whose] = useWhose();
  const held = pad.sheet[player].donations;
  const toggled = (donation: DonationId) =>
    held.includes(donation) ? held.filter((other) => other !== donation) : [...held, donation];
  return (
    <>
      {whose}
      <Tappable
        pad={pad}
        kind="donation"
        onTap={([, donation]) => pad.edit(({ sheet }) => (sheet[player].donations = toggled(donation)))}
      >
        <Donations />
      </Tappable>
    </>
  );
}
