/** Twists, which a player knows as house rules. */
import { plural, t } from '@lingui/core/macro';
import { editionOf, PROJECTS, TWISTS, type FigureSource, type Twist, type Twists } from '../engine';
import { donationName } from './donations';
import { listed, numberWords } from './format';
import { cityName, departmentName, PROJECT_NAMES } from './names';
import { cellAside } from './places';

export const HOUSE_RULES = t`House rules`;
export const HOUSE_RULES_NOTE = t`House rules are this app’s own. None is in the printed game.`;

export const TWIST_NAMES: Record<Twist, string> = {
  andrewCards: t`Andrew’s VP cards`,
  andrewTile: t`Andrew’s Department tiles`,
  andrewNetwork: t`Andrew’s network`,
  departments: t`Departments already built`,
  closedCities: t`Closed cities`,
  closedDonations: t`Closed donations`,
  andrewOpening: t`Andrew’s head start`,
  money: t`Starting money`,
  goods: t`Starting goods`,
  sides: t({ message: 'Fixed sides', comment: 'Of the project tabs: A or B.' }),
  donationSurcharge: t`Dearer donations`,
};

const withoutTwists = (game: FigureSource) => editionOf({ ...game, twists: undefined });
const numbers = (values: readonly number[]): string => listed(values.map((value) => numberWords(value)));

type Sentences = { [T in Twist]: (value: NonNullable<Twists[T]>, game: FigureSource) => string };

const SENTENCES: Sentences = {
  andrewCards(cards, game) {
    const [values, printedValues] = [numbers(cards), numbers(withoutTwists(game).vpCards)];
    return t`Andrew’s VP cards are worth ${values}, in place of ${printedValues}.`;
  },
  andrewTile(vp, game) {
    const printedVp = withoutTwists(game).andrewScores.tile;
    return t`Andrew scores ${vp} VP for each Department tile, in place of ${printedVp}.`;
  },
  andrewNetwork: () =>
    t`Andrew scores his best network as you do, from his own cities and his own transport.`,
  departments(built) {
    const departments = listed(
      built.map(({ id, cell }) => {
        const [department, where] = [departmentName(id), cellAside(cell)];
        return t`${department} (${where})`;
      }),
    );
    const count = built.length;
    return plural(count, {
      one: `You start with ${departments} built and unstaffed.`,
      other: `You start with ${departments} built and unstaffed.`,
    });
  },
  closedCities(closed, game) {
    const cities = listed(new Set(closed.map((city) => cityName(game, city))));
    const count = new Set(closed).size;
    return plural(count, {
      one: `${cities} is closed: neutral disks fill every site there.`,
      other: `${cities} are closed: neutral disks fill every site there.`,
    });
  },
  closedDonations(closed, game) {
    const donations = listed(new Set(closed.map((donation) => donationName(game, donation))));
    const count = new Set(closed).size;
    return plural(count, {
      one: `A neutral disk closes the donation ${donations}.`,
      other: `Neutral disks close the donations ${donations}.`,
    });
  },
  andrewOpening(disks, game) {
    const cities = listed(
      [...new Set(disks)].map((id) => {
        const [city, count] = [cityName(game, id), disks.filter((other) => other === id).length];
        return count === 1 ? city : t`${city} (${plural(count, { one: '# disk', other: '# disks' })})`;
      }),
    );
    const count = disks.length;
    return plural(count, {
      one: `Andrew starts with a disk in ${cities}, if it has a free site.`,
      other: `Andrew starts with disks in ${cities}, where sites are free.`,
    });
  },
  money(change) {
    const money = Math.abs(change);
    return change < 0 ? t`You start with $${money} less.` : t`You start with $${money} more.`;
  },
  goods(change) {
    const count = Math.abs(change);
    return change < 0
      ? t`You start with ${plural(count, { one: '# goods cube', other: '# goods cubes' })} fewer.`
      : t`You start with ${plural(count, { one: '# more goods cube', other: '# more goods cubes' })}.`;
  },
  sides(fixed) {
    const tabsOnSides = listed(
      PROJECTS.flatMap((id) => {
        const [project, side] = [PROJECT_NAMES[id], fixed[id]];
        return side
          ? t({ message: `${project} on side ${side}`, comment: 'A tab: "Housing on side B".' })
          : [];
      }),
    );
    return t`You must play ${tabsOnSides}.`;
  },
  donationSurcharge: (money) => t`Each donation of yours costs $${money} more.`,
};

/** One sentence for one of a game's twists, or undefined if that one is off. */
export function twistWords<T extends Twist>(game: FigureSource, twist: T): string | undefined {
  const value = game.twists?.[twist];
  return value === undefined ? undefined : SENTENCES[twist](value as NonNullable<Twists[T]>, game);
}

/** Each twist that is on, with its sentence. A score sheet passes `SCORING_TWISTS`. */
export const houseRulesOf = (game: FigureSource, among = TWISTS): { twist: Twist; text: string }[] =>
  among.flatMap((twist) => {
    const text = twistWords(game, twist);
    return text ? { twist, text } : [];
  });
