import { definedIn, type EveryField } from '../fields';
import { must, type CardId, type Cell, type CityId, type DepartmentId, type DonationId } from '../ids';
import { corrected, type BoxFigures } from './box';
import { PRINTED_DONATIONS, type DonationRule } from './donations';
import type { AndrewCard, CityFigures, DepartmentFigures, Figures } from './figures';
import { PUBLISHED } from './published';
import { twisted, type Twists } from './twists';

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
  /** What it was resolved from. */
  source: FigureSource;
}

function indexed(figures: Figures, source: FigureSource): Edition {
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
    donations: { ...PRINTED_DONATIONS, ...source.figures?.donations },
    source,
    siteCount,
    lobby: must(
      figures.company.find((room) => room.id === 'lobby'),
      'Lobby',
    ).cell,
  };
}

const editions: (Edition | undefined)[] = [];
for (const figures of PUBLISHED) editions[figures.edition] = indexed(figures, { edition: figures.edition });

export const LATEST_EDITION = editions.length - 1;

export const isEdition = (edition: number): boolean => editions[edition] !== undefined;

/** Where the figures of a game or a sheet come from: an edition, an owner's box over that, and twists over both. */
export interface FigureSource {
  edition: number;
  figures?: BoxFigures;
  twists?: Twists;
}

/** Just the fields that say which figures a game has. */
export const figureSourceOf = ({ edition, figures, twists }: FigureSource): FigureSource =>
  definedIn<EveryField<FigureSource>>({ edition, figures, twists });

const publishedEdition = (edition: number): Edition => must(editions[edition], 'edition');

function resolve(source: FigureSource): Edition {
  const { edition, figures = {}, twists = {} } = source;
  return indexed(twisted(corrected(publishedEdition(edition), figures), twists), source);
}

const MOST_KEPT = 32;
const byText = new Map<string, Edition>();

/** Equal figures give one object, so that caches keyed by it outlast a draft, a reload or a message to a worker. */
function resolveOnce(game: FigureSource): Edition {
  const text = JSON.stringify(figureSourceOf(game));
  let edition = byText.get(text);
  if (!edition) {
    // From a copy, since `game` may be a draft that is about to be revoked.
    edition = resolve(JSON.parse(text) as FigureSource);
    if (byText.size === MOST_KEPT) byText.clear();
    byText.set(text, edition);
  }
  return edition;
}

/** The last answer for a box or for twists. Search asks millions of times, too often to write them out as text. */
const byObject = new WeakMap<BoxFigures | Twists, EveryField<FigureSource> & { resolved: Edition }>();

/** The figures that a game or a sheet is played with. */
export function editionOf(game: FigureSource): Edition {
  const { edition, figures, twists } = game;
  const key = twists ?? figures;
  if (!key) return publishedEdition(edition);
  const last = byObject.get(key);
  if (last?.edition === edition && last.figures === figures && last.twists === twists) return last.resolved;
  const resolved = resolveOnce(game);
  byObject.set(key, { edition, figures, twists, resolved });
  return resolved;
}

export const cityOf = (edition: Edition, id: CityId): City => must(edition.cityById.get(id), 'city');
export const cardOf = (edition: Edition, id: CardId): AndrewCard => must(edition.cardById.get(id), 'card');
export const departmentOf = (edition: Edition, id: DepartmentId): DepartmentFigures =>
  must(edition.departmentById.get(id), 'Department');
