import { must, type CardId, type Cell, type CityId, type DepartmentId, type DonationId } from '../ids';
import { corrected, type BoxFigures } from './box';
import { PRINTED_DONATIONS, type DonationRule } from './donations';
import type { AndrewCard, CityFigures, DepartmentFigures, Figures } from './figures';
import { PUBLISHED } from './published';

export interface City extends CityFigures {
  /** Its place in `Edition.cities`. */
  index: number;
  /** Where its sites start in `Table.sites`. */
  firstSite: number;
  neighbours: readonly CityId[];
}

/** An edition's figures, indexed for look-up. */
export interface Edition extends Figures {
  cities: readonly City[];
  cityById: ReadonlyMap<CityId, City>;
  cardById: ReadonlyMap<CardId, AndrewCard>;
  departmentById: ReadonlyMap<DepartmentId, DepartmentFigures>;
  siteCount: number;
  lobby: Cell;
  donations: Readonly<Record<DonationId, DonationRule>>;
}

function indexed(figures: Figures, tiles: BoxFigures['donations'] = {}): Edition {
  let siteCount = 0;
  const cities = figures.cities.map(
    ({ id, name, region, size, vp, sites, paysTransport, link }, index): City => {
      const firstSite = siteCount;
      siteCount += sites.length;
      const neighbours = figures.routes.flatMap(([a, b]) => (a === id ? [b] : b === id ? [a] : []));
      // One shape for every city keeps the search's look-ups fast.
      return {
        id,
        name,
        region,
        size,
        vp,
        sites,
        paysTransport: paysTransport ?? false,
        link: link ?? 0,
        index,
        firstSite,
        neighbours,
      };
    },
  );
  const departments = [...figures.company.filter((room) => room.id !== 'lobby'), ...figures.departments];
  return {
    ...figures,
    cities,
    cityById: new Map(cities.map((city) => [city.id, city])),
    cardById: new Map(figures.cards.map((card) => [card.id, card])),
    departmentById: new Map(departments.map((department) => [department.id, department])),
    donations: { ...PRINTED_DONATIONS, ...tiles },
    siteCount,
    lobby: must(
      figures.company.find((room) => room.id === 'lobby'),
      'Lobby',
    ).cell,
  };
}

const editions: (Edition | undefined)[] = [];
for (const figures of PUBLISHED) editions[figures.edition] = indexed(figures);

export const LATEST_EDITION = editions.length - 1;

export const isEdition = (edition: number): boolean => editions[edition] !== undefined;

/** What a game or a sheet says about its figures. */
export interface Printing {
  edition: number;
  figures?: BoxFigures;
}

const publishedEdition = ({ edition }: Printing): Edition => must(editions[edition], 'edition');

const MOST_BOXES_KEPT = 32;
const byText = new Map<string, Edition>();
const byObject = new WeakMap<BoxFigures, Edition>();

/** Equal figures give one object, so that caches keyed by it outlast a draft, a reload or a message to a worker. */
function boxEdition(game: Printing, figures: BoxFigures): Edition {
  const text = JSON.stringify([game.edition, figures]);
  let edition = byText.get(text);
  if (!edition) {
    // A copy, since `figures` may be a draft that is about to be revoked.
    const [, box] = JSON.parse(text) as [number, BoxFigures];
    edition = indexed(corrected(publishedEdition(game), box), box.donations);
    if (byText.size === MOST_BOXES_KEPT) byText.clear();
    byText.set(text, edition);
  }
  byObject.set(figures, edition);
  return edition;
}

/** The figures that a game or a sheet was played with. */
export function editionOf(game: Printing): Edition {
  const { figures } = game;
  if (!figures) return publishedEdition(game);
  const known = byObject.get(figures);
  return known?.edition === game.edition ? known : boxEdition(game, figures);
}

/** Just the fields that say which figures a game has. */
export const printingOf = ({ edition, figures }: Printing): Printing =>
  figures ? { edition, figures } : { edition };

export const cityOf = (edition: Edition, id: CityId): City => must(edition.cityById.get(id), 'city');
export const cardOf = (edition: Edition, id: CardId): AndrewCard => must(edition.cardById.get(id), 'card');
export const departmentOf = (edition: Edition, id: DepartmentId): DepartmentFigures =>
  must(edition.departmentById.get(id), 'Department');
