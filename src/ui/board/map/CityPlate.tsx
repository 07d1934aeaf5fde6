import type { CSSProperties } from 'react';
import { holderOf, type City, type CityId, type Holder, type Project } from '../../../engine';
import { Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByReading, memoByValue } from '../memo';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
import { placeAt, pointOf } from './layout';
import styles from './map.module.css';

interface SiteProps {
  type: Project | 'any';
  holder: Holder | null;
  project: Project | undefined;
  /** Andrew has just put his disk here. */
  fresh: boolean;
}

const Site = memoByValue(function Site({
  piece,
  type,
  holder,
  project,
  fresh,
}: SiteProps & { piece: PieceState }) {
  return (
    <Piece
      piece={piece}
      className={styles.site}
      data-kind={project ?? type}
      data-free={!holder || undefined}
      data-fresh={fresh || undefined}
    >
      {holder ? <Disk holder={holder} icon={project} /> : <Icon name={type} />}
    </Piece>
  );
});

interface Props {
  surface: Surface;
  city: City;
  linked: boolean;
}

function sitesOf({ surface: { table, recent }, city }: Props): SiteProps[] {
  return city.sites.map((type, site) => {
    const holder = holderOf(table, city, site);
    const here = (place: { city: CityId; site: number }) => place.city === city.id && place.site === site;
    return {
      type,
      holder,
      project:
        holder === 'you'
          ? table.you.projects.find((built) => here(built) && !built.untyped)?.project
          : undefined,
      fresh: holder === 'andrew' && recent.some((event) => event.type === 'andrewBuilt' && here(event)),
    };
  });
}

export const CityPlate = memoByReading(sitesOf, function CityPlate(props) {
  const { surface, city, linked } = props;
  const { id, name, size, vp, link, paysTransport } = city;

  return (
    <div
      role="group"
      aria-label={name}
      data-city={id}
      data-size={size}
      data-linked={linked || undefined}
      className={styles.city}
      style={{ ...placeAt(pointOf(id)), '--region': `var(--${city.region})` } as CSSProperties}
    >
      <span aria-hidden data-name className={styles.name}>
        {name}
        {size === 'medium' && <Glyphs text={`${vp}{vp}`} />}
      </span>
      <span className={styles.sites}>
        {sitesOf(props).map((site, index) => (
          <Site key={index} piece={surface.pieceAt(['site', id, index])} {...site} />
        ))}
        {size !== 'medium' && vp > 0 && (
          <span className={styles.marks}>
            <Glyphs text={`${vp}{vp}`} />
            {link ? <Glyphs text={`${link}{link}`} /> : null}
          </span>
        )}
        {paysTransport && <Icon name="wheel" className={styles.pays} />}
      </span>
    </div>
  );
});
