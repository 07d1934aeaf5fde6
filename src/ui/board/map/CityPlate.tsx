import type { CSSProperties } from 'react';
import { holderOf, type City } from '../../../engine';
import { Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import { placeAt, pointOf } from './layout';
import styles from './map.module.css';

export function CityPlate({ city, linked }: { city: City; linked: boolean }) {
  const { table, recent = [] } = useSurface();
  const { id, name, size, vp, link, paysTransport } = city;
  const justBuilt = recent.filter((event) => event.type === 'andrewBuilt');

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
      <span aria-hidden className={styles.name}>
        {name}
        {size === 'medium' && <Glyphs text={`${vp}{vp}`} />}
      </span>
      <span className={styles.sites}>
        {city.sites.map((type, site) => {
          const holder = holderOf(table, city, site);
          const project = table.you.projects.find(
            (built) => built.city === id && built.site === site,
          )?.project;
          const order = justBuilt.findIndex((event) => event.city === id && event.site === site);
          return (
            <Piece
              key={site}
              target={['site', id, site]}
              className={styles.site}
              data-fresh={order >= 0 || undefined}
              style={order >= 0 ? { animationDelay: `${0.35 + order * 0.15}s` } : undefined}
            >
              {holder ? (
                <Disk
                  holder={holder}
                  icon={project}
                  className={holder === 'neutral' ? undefined : styles.landing}
                />
              ) : (
                <Icon name={type} />
              )}
            </Piece>
          );
        })}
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
}
