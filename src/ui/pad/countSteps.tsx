/** The steps that are entered as figures. */
import { Plus, Trash2 } from 'lucide-react';
import { editionOf, ROUNDS, SUPPLY_TILES } from '../../engine';
import { MAX_AMOUNT } from '../../records';
import { MAX_NAME } from '../../store/library/entries';
import { Button, Disk, Icon, TextField } from '../kit';
import type { Player } from '../review/highlights';
import { Count } from './fields';
import reviewStyles from '../review/review.module.css';
import styles from './pad.module.css';
import type { Pad } from './usePad';

export function AndrewStep({ pad: { sheet, edit } }: { pad: Pad }) {
  const { vpCards } = editionOf(sheet);
  const { cards, departments } = sheet.andrew;
  const withPile = (pile: number, count: number) =>
    vpCards.map((_, index) => (index === pile ? count : (cards[index] ?? 0)));
  return (
    <>
      <div className={styles.counts}>
        {vpCards.map((vp, pile) => (
          <Count
            key={pile}
            label={`Cards under the ${vp} VP card`}
            shown={
              <>
                <b className={styles.vpCard}>{vp}</b> Cards under it
              </>
            }
            value={cards[pile] ?? 0}
            max={ROUNDS}
            onChange={(count) =>
              edit((page) => (page.sheet.andrew.cards = withPile(pile, count)), `pile ${pile}`)
            }
          />
        ))}
        <Count
          label="Department tiles"
          shown={
            <>
              <Icon name="department" /> Department tiles
            </>
          }
          value={departments}
          max={Math.max(SUPPLY_TILES, departments)}
          onChange={(count) => edit((page) => (page.sheet.andrew.departments = count), 'tiles')}
        />
      </div>
      <p role="status" className={reviewStyles.soft}>
        {cards.reduce((sum, count) => sum + count, 0)} of his {ROUNDS} cards are counted.
      </p>
    </>
  );
}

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
            placeholder="New Donation tile"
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
            aria-label={`Remove adjustment ${index + 1} for ${whom}`}
            onClick={() => edit((page) => page.sheet[player].adjustments.splice(index, 1))}
          >
            <Trash2 size={16} />
          </Button>
        </div>
      ))}
      <Button onClick={() => edit((page) => page.sheet[player].adjustments.push({ label: '', vp: 0 }))}>
        <Plus size={16} /> Add an adjustment for {whom} <Disk holder={player} />
      </Button>
    </div>
  );
}

export function ExtrasStep({ pad }: { pad: Pad }) {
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
