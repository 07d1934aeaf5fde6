import { t } from '@lingui/core/macro';
import { Plus, Trash2 } from 'lucide-react';
import { MAX_AMOUNT } from '../../records';
import { MAX_NAME } from '../../store/library/entries';
import { shownName } from '../../words/players';
import { Button, Disk, TextField } from '../kit';
import type { Player } from '../review/highlights';
import { Count } from './NumberField';
import styles from './pad.module.css';
import type { Pad } from './usePad';

const WORDS = {
  you: {
    all: t`Adjustments for you`,
    add: t`Add an adjustment for you`,
    name: (number: number) => t`Adjustment ${number} for you`,
    vp: (number: number) => t`VP of adjustment ${number} for you`,
    remove: (number: number) => t`Remove adjustment ${number} for you`,
  },
  andrew: {
    all: t`Adjustments for Andrew`,
    add: t`Add an adjustment for Andrew`,
    name: (number: number) => t`Adjustment ${number} for Andrew`,
    vp: (number: number) => t`VP of adjustment ${number} for Andrew`,
    remove: (number: number) => t`Remove adjustment ${number} for Andrew`,
  },
};

function Adjustments({ pad: { sheet, edit }, player }: { pad: Pad; player: Player }) {
  const words = WORDS[player];
  const set = (index: number, change: { label: string } | { vp: number }) =>
    edit(
      (page) => Object.assign(page.sheet[player].adjustments[index] ?? {}, change),
      [player, index, ...Object.keys(change)].join(),
    );
  return (
    <div role="group" aria-label={words.all} className={styles.adjustments}>
      {sheet[player].adjustments.map(({ label, vp }, index) => (
        <div key={index}>
          <TextField
            label={words.name(index + 1)}
            placeholder={t`House rule`}
            maxLength={MAX_NAME}
            value={label}
            onChange={({ target }) => set(index, { label: target.value })}
          />
          <Count
            label={words.vp(index + 1)}
            shown={t`VP`}
            value={vp}
            min={-MAX_AMOUNT}
            max={MAX_AMOUNT}
            onChange={(vp) => set(index, { vp })}
          />
          <Button
            data-once
            aria-label={words.remove(index + 1)}
            onClick={() => edit((page) => page.sheet[player].adjustments.splice(index, 1))}
          >
            <Trash2 size={16} />
          </Button>
        </div>
      ))}
      <Button
        data-once
        onClick={() => edit((page) => page.sheet[player].adjustments.push({ label: '', vp: 0 }))}
      >
        <Plus size={16} /> {words.add} <Disk holder={player} />
      </Button>
    </div>
  );
}

/** A sheet's name, and points for anything that the pad lacks. */
export function Extras({ pad }: { pad: Pad }) {
  return (
    <>
      <TextField
        label={t`Name in the library`}
        placeholder={t`Score sheet`}
        maxLength={MAX_NAME}
        value={(pad.sheet.nameTags ? shownName(pad.sheet) : pad.sheet.name) ?? ''}
        onChange={({ target }) =>
          pad.edit(
            ({ sheet }) => Object.assign(sheet, { name: target.value || undefined, nameTags: undefined }),
            'name',
          )
        }
      />
      <Adjustments pad={pad} player="you" />
      <Adjustments pad={pad} player="andrew" />
    </>
  );
}
