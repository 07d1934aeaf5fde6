/** Things that score but have no board of their own on the table. */
import { t } from '@lingui/core/macro';
import { editionOf, keyOf } from '../../engine';
import { departmentName, roundName } from '../../words';
import { ActionCard, useSurface, VpCards } from '../board';
import { Disk, Icon } from '../kit';
import styles from './board.module.css';

/** The VP cards with the rounds filed under each, and the faces of those under a single highlighted one. */
export function Piles() {
  const { table, highlighted } = useSurface();
  const { filed, card, slide } = table.andrew;
  const { cardById, vpCards } = editionOf(table);
  const cards = [...filed, ...(card ? [{ card, pile: slide }] : [])].flatMap(({ card, pile }, index) => {
    const face = cardById.get(card);
    return face ? { face, pile, round: index + 1 } : [];
  });
  const highlightedPiles = [...vpCards.keys()].filter((pile) => highlighted.has(keyOf(['pile', pile])));
  return (
    <div className={styles.piles}>
      <VpCards />
      {highlightedPiles.length === 1 ? (
        <ul
          aria-label={t({ message: 'The cards under it', comment: 'Under one of Andrew’s VP cards.' })}
          className={styles.faces}
        >
          {cards
            .filter(({ pile }) => pile === highlightedPiles[0])
            .map(({ face, round }) => (
              <li key={round}>
                <b>{roundName(round)}</b>
                <ActionCard edition={editionOf(table)} card={face} />
              </li>
            ))}
        </ul>
      ) : (
        <div className={styles.stacks}>
          {vpCards.map((vp, pile) => (
            <div key={pile} role="group" aria-label={t`Under the ${vp} VP card`}>
              {cards
                .filter((each) => each.pile === pile)
                .map(({ round }) => (
                  <span key={round}>{roundName(round)}</span>
                ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

/** A score sheet says how many tiles he took, but not which. */
export function HisTiles() {
  const { table } = useSurface();
  return (
    <ul aria-label={t`Andrew’s tiles`} className={styles.tiles}>
      {table.andrew.departments.map((id, index) => {
        const tile = editionOf(table).departmentById.get(id);
        return (
          <li key={index} style={tile && { backgroundColor: `var(--${tile.type})` }}>
            <Icon name={tile?.type ?? 'department'} />
            {tile ? departmentName(id) : t`Department`}
          </li>
        );
      })}
    </ul>
  );
}

export function ChoiceTile() {
  return (
    <p className={styles.choiceTile}>
      <Icon name="any" />
      {t({ message: 'Action Choice', comment: 'The name of a tile.' })}
    </p>
  );
}

const LAP = 50;

export function VpTrack() {
  const { vp } = useSurface().table.you;
  const start = vp - (vp % LAP);
  return (
    <div role="img" aria-label={t`The disk is at ${vp} on the VP track`} className={styles.vpTrack}>
      {Array.from({ length: LAP }, (_, index) => start + index).map((space) => (
        <span key={space} data-passed={space < vp || undefined} data-here={space === vp || undefined}>
          {space === vp && <Disk holder="you" icon="vp" />}
          {space}
        </span>
      ))}
    </div>
  );
}
