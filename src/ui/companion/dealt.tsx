/** What to lay out, when the app has dealt the table. */
import { ACTIONS, departmentOf, DONATIONS, editionOf, REGIONS } from '../../engine';
import { dealtTable, type CompanionGame } from '../../engine/companion/game';
import { departmentName, donationName, REGION_NAMES } from '../../words';
import { BoardSurface, MapBoard } from '../board';
import { Disk } from '../kit';
import tappableStyles from '../pad/tappable.module.css';
import { ActionName, TileEvents } from './Events';
import styles from './setup.module.css';

interface Props {
  game: CompanionGame;
}

export const copiesIn = <T,>(list: readonly T[], item: T): number =>
  list.filter((each) => each === item).length;
const Times = ({ count }: { count: number }) => count > 1 && <b> ×{count}</b>;

export const DealtTimeline = ({ game }: Props) => (
  <ul className={styles.rows}>
    {ACTIONS.map((action, row) => (
      <li key={action}>
        <ActionName action={action} />
        <TileEvents game={game} tile={game.layout.timeline[row] ?? ''} />
      </li>
    ))}
  </ul>
);

export function DealtSupply({ game }: Props) {
  const { departments } = game.layout;
  return (
    <div className={styles.groups}>
      {ACTIONS.map((type) => (
        <div key={type}>
          <ActionName action={type} />
          <ul>
            {[...new Set(departments)]
              .filter((tile) => departmentOf(editionOf(game), tile).type === type)
              .map((tile) => (
                <li key={tile}>
                  <small>{tile}</small> {departmentName(tile)}
                  <Times count={copiesIn(departments, tile)} />
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export const DealtDonations = ({ game }: Props) => (
  <ul className={styles.disks}>
    {DONATIONS.filter((donation) => game.layout.neutralDonations.includes(donation)).map((donation) => (
      <li key={donation}>
        <Disk holder="neutral" /> {donationName(game, donation)}
      </li>
    ))}
  </ul>
);

export function DealtMap({ game }: Props) {
  const { neutralCities } = game.layout;
  const cities = editionOf(game).cities.filter(({ id }) => neutralCities.includes(id));
  return (
    <>
      <div className={styles.groups}>
        {REGIONS.filter((region) => cities.some((city) => city.region === region)).map((region) => (
          <div key={region}>
            <b
              className={styles.action}
              style={{ backgroundColor: `var(--${region})`, color: 'var(--region-ink)' }}
            >
              {REGION_NAMES[region]}
            </b>
            <ul>
              {cities
                .filter((city) => city.region === region)
                .map(({ id, name }) => (
                  <li key={id}>
                    {name}
                    <Times count={copiesIn(neutralCities, id)} />
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
      <BoardSurface table={dealtTable(game)}>
        <div className={tappableStyles.parts}>
          <MapBoard className={tappableStyles.emptyMap} />
        </div>
      </BoardSurface>
    </>
  );
}
