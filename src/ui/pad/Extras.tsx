import { Plus, Trash2 } from 'lucide-react';
import { MAX_AMOUNT } from '../../records';
import { MAX_NAME } from '../../store/library/entries';
import { Button, Disk, TextField } from '../kit';
import type { Player } from '../review/highlights';
import { Count } from './NumberField';
import styles from './pad.module.css';
import type { Pad } from './usePad';

function Adjustments({ pad: { sheet, edit }, player }: { pad: Pad; player: Player }) {
  const whom = player === 'you' ? 'you' : 'Andrew';
  const set = (index: number, change: { label: string } | { vp: number }) =>
    edit(
      (page) => Object.assign(page.sheet[player].adjustments[index] ?? {}, change),
      `${player} ${index} ${Object.keys(change)}`,
    );
  return (
    <div role="group" aria-label={`Adjustments for ${whom}`} className={styles.adjustments}>
      {sheet[player].adjustments.map(({ label, vp }, index) => (
        <div key={index}>
          <TextField
            label={`Adjustment ${index + 1} for ${whom}`}
            placeholder="House rule"
            maxLength={MAX_NAME}
            value={label}
            onChange={({ target }) => set(index, { label: target.value })}
          />
          <Count
            label={`VP of adjustment ${index + 1} for ${whom}`}
            shown="VP"
            value={vp}
            min={-MAX_AMOUNT}
            max={MAX_AMOUNT}
            onChange={(vp) => set(index, { vp })}
          />
          <Button
            data-once
            aria-label={`Remove adjustment ${index + 1} for ${whom}`}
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
        <Plus size={16} /> Add an adjustment for {whom} <Disk holder={player} />
      </Button>
    </div>
  );
}

/** A sheet's name, and points for anything that the pad lacks. */
export function Extras({ pad }: { pad: Pad }) {
  return (
    <>
      <TextField
        label="Name in the library"
        placeholder="Score sheet"
        maxLength={MAX_NAME}
        value={pad.sheet.name ?? ''}
        onChange={({ target }) => pad.edit(({ sheet }) => (sheet.name = target.value || undefined), 'name')}
      />
      <Adjustments pad={pad} player="you" />
      <Adjustments pad={pad} player="andrew" />
    </>
  );
}
