/** What the companion has to ask: only what you could have done, and only where it would change his turn. */
import { holderOf } from '../board';
import { cardOf, cityOf, departmentOf, editionOf } from '../edition';
import type { GameEvent } from '../events';
import type { CityId } from '../ids';
import { factKey, type CompanionGame, type Fact, type Followed } from './game';

export interface Question {
  fact: Fact;
  /** You said so in this round. */
  told: boolean;
}

/** Each thing that would have stopped a part of his turn, had you done it. */
function doubts(game: CompanionGame, { state, history }: Followed): Fact[] {
  const edition = editionOf(state);
  const earlier = history
    .slice(0, -1)
    .flatMap((events) => events.filter((event) => event.type === 'actionChosen'));
  const mayHaveUsed = (action: string) =>
    earlier.some((round) => round.action === action || game.options.actionChoiceTile);
  const known = game.rounds.flatMap(({ facts }) => facts.map(factKey));

  /** Until you build, only your first Housing is on the map, and it fills a city only by taking the last site. */
  function mayBeFull(id: CityId): boolean {
    const city = cityOf(edition, id);
    const tookLastSite = city.sites.every((_, site) => holderOf(state, city, site));
    return mayHaveUsed('construction') || (tookLastSite && city.sites.includes('housing'));
  }

  function doubtOf(event: GameEvent): Fact | false {
    switch (event.type) {
      case 'andrewDonated':
        return (
          earlier.some(({ donation }) => donation) && { fact: 'donationTaken', donation: event.donation }
        );
      case 'andrewBuilt':
        return mayBeFull(event.city) && { fact: 'cityFull', city: event.city };
      case 'andrewTook':
        // You never hold two copies, so only the last can be missing, and none of a tile that you began with.
        return (
          !game.twists?.departments?.some(({ id }) => id === event.department) &&
          !state.supply.includes(event.department) && { fact: 'tileTaken', department: event.department }
        );
      case 'andrewAdvanced':
        return (
          event.to === edition.tracks[event.region].length - 1 &&
          // Income can bring study too.
          (mayHaveUsed('research') || earlier.some(({ income }) => income)) && {
            fact: 'lastSpaceHeld',
            region: event.region,
          }
        );
      default:
        return false;
    }
  }

  const facts = (history.at(-1) ?? []).flatMap((event) => doubtOf(event) || []);
  return [...new Map(facts.map((fact) => [factKey(fact), fact])).values()].filter(
    (fact) => !known.includes(factKey(fact)),
  );
}

/** This round's questions, in the order of his card, so that answering one does not move it. */
export function questionsIn(game: CompanionGame, followed: Followed): Question[] {
  const { state } = followed;
  if (!state.andrew.card) return [];
  const edition = editionOf(state);
  const card = cardOf(edition, state.andrew.card);
  function place(fact: Fact): number {
    if (fact.fact === 'cityFull') return card.construction.indexOf(fact.city);
    if (fact.fact !== 'tileTaken') return fact.fact === 'donationTaken' ? -1 : 0;
    return card.management.indexOf(departmentOf(edition, fact.department).type) * 100 + fact.department;
  }
  return [
    ...(game.rounds.at(-1)?.facts ?? []).map((fact) => ({ fact, told: true })),
    ...doubts(game, followed).map((fact) => ({ fact, told: false })),
  ].sort((a, b) => place(a.fact) - place(b.fact));
}
