import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { cityOf, type CityId } from '../../engine';
import { FIGURE_LIMITS } from '../../records';
import { editionOfBox, withCityVp } from '../../store/box/corrections';
import { listed } from '../../words/format';
import { MapBoard } from '../board';
import { Button, Card, Dialog, Icon } from '../kit';
import { Tappable } from '../pad/Tappable';
import tappableStyles from '../pad/tappable.module.css';
import styles from './box.module.css';
import type { BoxEditor } from './editing';
import { pictureOf } from './picture';

const VALUES = Array.from({ length: FIGURE_LIMITS.cityVp + 1 }, (_, vp) => vp);

export function CitiesCard({ box, keep }: BoxEditor) {
  const [open, setOpen] = useState<CityId>();
  const table = useMemo(() => pictureOf(box), [box]);
  const edition = editionOfBox(box);
  const city = open && cityOf(edition, open);
  const corrected = edition.cities.filter(({ id }) => box.figures?.cities?.[id]);
  const cities = listed(
    corrected.map(({ name, vp }) =>
      t({ message: `${name} ${vp} VP`, comment: 'A city and what it scores.' }),
    ),
  );
  const name = city ? city.name : '';
  return (
    <Card title={t`The cities`} className={styles.card}>
      <p>
        {t`Tap a city’s site to correct its VP. An earlier printing gives 3 to Los Angeles, Houston, Albany and Boston.`}
      </p>
      <Tappable table={table} kind="site" onTap={([, city]) => setOpen(city)}>
        <MapBoard className={tappableStyles.emptyMap} />
      </Tappable>
      {corrected.length > 0 && <p>{t`From your box: ${cities}.`}</p>}
      {city && (
        <Dialog
          title={t({ message: `A disk in ${name} scores`, comment: 'Heads a choice of VP, for a city.' })}
          onClose={() => setOpen(undefined)}
        >
          <div className={styles.values}>
            {VALUES.map((vp) => (
              <Button
                key={vp}
                aria-label={t`${vp} VP`}
                aria-current={vp === city.vp}
                tone={vp === city.vp ? 'primary' : 'plain'}
                onClick={() => {
                  keep(withCityVp(box, city.id, vp), t`${name} scores ${vp} VP.`);
                  setOpen(undefined);
                }}
              >
                {vp} <Icon name="vp" />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Card>
  );
}
