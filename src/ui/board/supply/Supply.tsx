import { ACTIONS, departmentOf, distinctTiles, editionOf } from '../../../engine';
import { departmentName, listed } from '../../../words';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { departmentShorthand } from '../shorthand';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import styles from './supply.module.css';

function Tile({ id }: { id: number }) {
  const { table } = useSurface();
  const { type, stations } = departmentOf(editionOf(table), id);
  const { name, effect } = departmentShorthand(id);
  const copies = table.supply.filter((tile) => tile === id).length;
  const reserved = table.you.reserved === id;
  return (
    <Piece target={['tile', id]} className={styles.tile} data-reserved={reserved || undefined}>
      <b style={{ backgroundColor: `var(--${type})` }}>
        <Icon name={type} />
        {name}
      </b>
      <Glyphs text={effect} />
      <span className={styles.foot}>
        <span>{stations.map((cost) => `$${cost}`).join(' ')}</span>
        <span>{reserved ? `Yours${copies ? ` +${copies}` : ''}` : `№${id}${copies > 1 ? ' ×2' : ''}`}</span>
      </span>
    </Piece>
  );
}

/** The Department tiles on offer, by type and then in the order that Andrew takes them. Your reserved one comes first. */
export function Supply() {
  const { table } = useSurface();
  const { reserved } = table.you;
  const rank = (id: number) => ACTIONS.indexOf(departmentOf(editionOf(table), id).type);
  const tiles = distinctTiles(table)
    .filter((id) => id !== reserved)
    .sort((a, b) => rank(a) - rank(b));
  const taken = table.andrew.departments;
  return (
    <section aria-label="Supply" className={styles.supply}>
      {[...(reserved === null ? [] : [reserved]), ...tiles].map((id) => (
        <Tile key={id} id={id} />
      ))}
      {tiles.length === 0 && <p>The supply is empty.</p>}
      {taken.length > 0 && <p>Andrew has taken {listed(taken.map((id) => departmentName(table, id)))}.</p>}
    </section>
  );
}
