import { ACTIONS, CITY_SIZES, LEVELS, PROJECTS, REGIONS, type DonationTile } from '../../engine';
import { FIGURE_LIMITS, TILE_KINDS } from '../../records';
import {
  ACTION_NAMES,
  capitalised,
  donationRuleWords,
  FLOORS,
  LEVEL_NAMES,
  PROJECT_NAMES,
  REGION_NAMES,
} from '../../words';
import { Choice, TextField } from '../kit';
import { NumberField } from '../pad/NumberField';
import styles from './box.module.css';

type Kind = DonationTile['per'];
type Item = string | number;

const KIND_NAMES: Record<Kind, string> = {
  projects: 'Projects',
  departments: 'Departments',
  tracks: 'Transport tracks',
  regions: 'Regions built in',
  standing: 'Standing employees',
  missions: 'Employees on Missions',
  donations: 'Donations',
  once: 'Just once',
};

const named = <T extends string>(ids: readonly T[], names: Record<T, string>) =>
  ids.map((id): [Item, string] => [id, names[id]]);

/** The lists that narrow each kind of count. */
const LISTS: Partial<Record<Kind, { key: string; label: string; items: [Item, string][] }[]>> = {
  projects: [
    { key: 'types', label: 'Only these projects', items: named(PROJECTS, PROJECT_NAMES) },
    { key: 'regions', label: 'Only in these regions', items: named(REGIONS, REGION_NAMES) },
    {
      key: 'sizes',
      label: 'Only in',
      items: named(CITY_SIZES, { small: 'Small towns', medium: 'Medium cities', major: 'Major cities' }),
    },
  ],
  departments: [
    { key: 'types', label: 'Only these types', items: named(ACTIONS, ACTION_NAMES) },
    {
      key: 'rows',
      label: 'Only on these floors',
      items: FLOORS.map((floor, index) => [index + 1, capitalised(floor)]),
    },
  ],
  tracks: [{ key: 'levels', label: 'Only at these levels', items: named(LEVELS, LEVEL_NAMES) }],
};

/** A tile as it is being described. `ticks` has the lists of every kind, so that a slip of the kind loses none. */
export interface TileDraft {
  name: string;
  vp?: number;
  per: Kind;
  ticks: Partial<Record<string, readonly Item[]>>;
}

export function draftOfTile(tile?: DonationTile): TileDraft {
  const { name = '', vp, per = 'projects', ...lists } = tile ?? {};
  return {
    name,
    vp,
    per,
    ticks: Object.fromEntries(Object.entries(lists).map(([key, list]) => [`${per} ${key}`, list as Item[]])),
  };
}

/** A list with nothing ticked narrows nothing. */
export function tileOfDraft({ name, vp = 0, per, ticks }: TileDraft): DonationTile {
  const lists = (LISTS[per] ?? []).flatMap(({ key, items }) => {
    const list = items.flatMap(([item]) => (ticks[`${per} ${key}`]?.includes(item) ? item : []));
    return list.length > 0 ? [[key, list]] : [];
  });
  return { name: name.trim(), vp, per, ...Object.fromEntries(lists) };
}

export function TileFields({ draft, onChange }: { draft: TileDraft; onChange(draft: TileDraft): void }) {
  return (
    <>
      <TextField
        label="Its name"
        required
        pattern=".*\S.*"
        title="A name needs something other than spaces."
        autoComplete="off"
        maxLength={FIGURE_LIMITS.tileName}
        value={draft.name}
        onChange={({ target }) => onChange({ ...draft, name: target.value })}
      />
      <NumberField
        label={draft.per === 'once' ? 'Its VP' : 'VP for each'}
        required
        value={draft.vp}
        min={1}
        max={FIGURE_LIMITS.figure}
        onChange={(vp) => onChange({ ...draft, vp })}
      />
      <div className={styles.kinds}>
        <Choice
          label="What it counts"
          value={draft.per}
          options={TILE_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
          onChange={(per) => onChange({ ...draft, per })}
        />
      </div>
      {LISTS[draft.per]?.map(({ key, label, items }) => {
        const list = `${draft.per} ${key}`;
        const ticked = draft.ticks[list] ?? [];
        const tick = (item: Item, on: boolean) =>
          onChange({
            ...draft,
            ticks: {
              ...draft.ticks,
              [list]: on ? [...ticked, item] : ticked.filter((other) => other !== item),
            },
          });
        return (
          <fieldset key={list} className={styles.ticks}>
            <legend>
              {label} <small>(none ticked means any)</small>
            </legend>
            {items.map(([item, name]) => (
              <label key={item}>
                <input
                  type="checkbox"
                  checked={ticked.includes(item)}
                  onChange={({ target }) => tick(item, target.checked)}
                />{' '}
                {name}
              </label>
            ))}
          </fieldset>
        );
      })}
      <p role="status" className={styles.result}>
        {draft.vp ? `${donationRuleWords(tileOfDraft(draft))}.` : 'Give its VP to see the tile in words.'}
      </p>
    </>
  );
}
