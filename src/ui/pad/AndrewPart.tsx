import { plural, t } from '@lingui/core/macro';
import { editionOf, ROUNDS, SUPPLY_TILES } from '../../engine';
import { Icon } from '../kit';
import reviewStyles from '../review/review.module.css';
import { Count } from './NumberField';
import styles from './pad.module.css';
import type { Pad } from './usePad';

export function AndrewPart({ pad: { sheet, edit } }: { pad: Pad }) {
  const { vpCards } = editionOf(sheet);
  const { cards, departments } = sheet.andrew;
  const filed = cards.reduce((sum, count) => sum + count, 0);
  const [rounds, tiles] = [ROUNDS, SUPPLY_TILES];
  const withPile = (pile: number, count: number) =>
    vpCards.map((_, index) => (index === pile ? count : (cards[index] ?? 0)));
  return (
    <>
      <div className={styles.counts}>
        {vpCards.map((vp, pile) => (
          <Count
            key={pile}
            label={t`Cards under the ${vp} VP card`}
            shown={
              <>
                <b className={styles.vpCard}>{vp}</b>{' '}
                {t({ message: 'Cards under it', comment: 'Beside a picture of one of Andrew’s VP cards.' })}
              </>
            }
            value={cards[pile] ?? 0}
            max={ROUNDS - filed + (cards[pile] ?? 0)}
            tooMany={t`Andrew has only ${rounds} cards in all.`}
            onChange={(count) =>
              edit((page) => (page.sheet.andrew.cards = withPile(pile, count)), `pile:${pile}`)
            }
          />
        ))}
        <Count
          label={t`Department tiles`}
          shown={
            <>
              <Icon name="department" /> {t`Department tiles`}
            </>
          }
          value={departments}
          max={Math.max(SUPPLY_TILES, departments)}
          tooMany={t`The supply has only ${tiles} tiles.`}
          onChange={(count) => edit((page) => (page.sheet.andrew.departments = count), 'tiles')}
        />
      </div>
      <p role="status" className={reviewStyles.soft}>
        {plural(filed, { other: `# of his ${rounds} cards are counted.` })}
      </p>
    </>
  );
}
