import { t } from '@lingui/core/macro';
import { ACTIONS, CITY_SIZES, LEVELS, PROJECTS, REGIONS, type DonationTile } from '../../engine';
import { FIGURE_LIMITS, TILE_KINDS } from '../../records';
import { donationRuleWords } from '../../words/donations';
import { ACTION_NAMES, LEVEL_NAMES, PROJECT_NAMES, REGION_NAMES } from '../../words/names';
import { FLOOR_NAMES } from '../../words/places';
import { Choice, TextField } from '../kit';
import { NumberField } from '../pad/NumberField';
import styles from './box.module.css';

type Kind = DonationTile['per'];
type Item = string | number;

const KIND_NAMES: Record<Kind, string> = {
  projects: t`Projects`,
  departments: t`Departments`,
  tracks: t`Transport tracks`,
  regions: t`Regions built in`,
  standing: t`Standing employees`,
  missions: t`Employees on Missions`,
  donations: t`Donations`,
  once: t`Just once`,
};

const named = <T extends string>(ids: readonly T[], names: Record<T, string>) =>
  ids.map((id): [Item, string] => [id, names[id]]);

/** The lists that narrow each kind of count. */
const LISTS: Partial<Record<Kind, { key: string; label: string; items: [Item, string][] }[]>> = {
  projects: [
    { key: 'types', label: t`Only these projects`, items: named(PROJECTS, PROJECT_NAMES) },
    { key: 'regions', label: t`Only in these regions`, items: named(REGIONS, REGION_NAMES) },
    {
      key: 'sizes',
      label: t({ message: 'Only in', comment: 'Heads a choice of sizes of city.' }),
      items: named(CITY_SIZES, { small: t`Small towns`, medium: t`Medium cities`, major: t`Major cities` }),
    },
  ],
  departments: [
    { key: 'types', label: t`Only these types`, items: named(ACTIONS, ACTION_NAMES) },
    {
      key: 'rows',
      label: t`Only on these floors`,
      items: FLOOR_NAMES.map((floor, index) => [index + 1, floor]),
    },
  ],
  tracks: [{ key: 'levels', label: t`Only at these levels`, items: named(LEVELS, LEVEL_NAMES) }],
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
    ticks: Object.fromEntries(Object.entries(lists).map(([key, list]) => [`${per}:${key}`, list as Item[]])),
  };
}

/** A list with nothing ticked narrows nothing. */
export function tileOfDraft({ name, vp = 0, per, ticks }: TileDraft): DonationTile {
  const lists = (LISTS[per] ?? []).flatMap(({ key, items }) => {
    const list = items.flatMap(([item]) => (ticks[`${per}:${key}`]?.includes(item) ? item : []));
    return list.length > 0 ? [[key, list]] : [];
  });
  return { name: name.trim(), vp, per, ...Object.fromEntries(lists) };
}

export function TileFields({ draft, onChange }: { draft: TileDraft; onChange(draft: TileDraft): void }) {
  const rule = donationRuleWords(tileOfDraft(draft));
  return (
    <>
      <TextField
        label={t`Its name`}
        required
        pattern=".*\S.*"
        title={t`A name needs something other than spaces.`}
        autoComplete="off"
        maxLength={FIGURE_LIMITS.tileName}
        value={draft.name}
        onChange={({ target }) => onChange({ ...draft, name: target.value })}
      />
      <NumberField
        label={draft.per === 'once' ? t`Its VP` : t`VP for each`}
        required
        value={draft.vp}
        min={1}
        max={FIGURE_LIMITS.figure}
        onChange={(vp) => onChange({ ...draft, vp })}
      />
      <div className={styles.kinds}>
        <Choice
          label={t`What it counts`}
          value={draft.per}
          options={TILE_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
          onChange={(per) => onChange({ ...draft, per })}
        />
      </div>
      {LISTS[draft.per]?.map(({ key, label, items }) => {
        const list = `${draft.per}:${key}`;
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
              {label} <small>{t`(none ticked means any)`}</small>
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
        {draft.vp
          ? t({ message: `${rule}.`, comment: 'Ends what a tile scores.' })
          : t`Give its VP to see the tile in words.`}
      </p>
    </>
  );
}
