/** Andrew's dry remarks on a game's big moments. They are ours, not quotations, and none is needed to play. */
import { t } from '@lingui/core/macro';
import {
  bestNetwork,
  editionOf,
  ROUNDS,
  type BuiltProject,
  type GameEvent,
  type Region,
  type Table,
} from '../engine';

const TOP_CARD_LINES = [
  t({ message: 'I did very little this round. It pays surprisingly well.', context: 'Andrew says' }),
  t({ message: 'Every door is shut. I shall just have to bank the money.', context: 'Andrew says' }),
  t({ message: 'Do go on getting in my way. It does wonders for my accounts.', context: 'Andrew says' }),
];

/** By how many donations you have made. */
const GIVING_LINES: Record<number, string> = {
  1: t({ message: 'Your first gift. It gets easier, and then it gets dearer.', context: 'Andrew says' }),
  5: t({ message: 'Five gifts. Careful, or they will name a library after you.', context: 'Andrew says' }),
};

const isTrackEnd = (table: Table, region: Region, space: number): boolean =>
  space === editionOf(table).tracks[region].length - 1;

/** Whether this was the project that joined the last of the major cities. */
function linkedAll(table: Table, { city, site }: Pick<BuiltProject, 'city' | 'site'>): boolean {
  const edition = editionOf(table);
  const { projects, transport } = table.you;
  const majors = edition.cities.filter(({ link }) => link).length;
  const joinsAll = (count: number) =>
    bestNetwork(edition, { projects: projects.slice(0, count), transport })?.majors.length === majors;
  const index = projects.findIndex((project) => project.city === city && project.site === site);
  return joinsAll(index + 1) && !joinsAll(index);
}

function lineOn(table: Table, event: GameEvent): string | false | undefined {
  switch (event.type) {
    case 'roundBegan':
      return (
        event.round === ROUNDS &&
        t({
          message: 'The last round. You cannot take it with you; I have looked into it.',
          context: 'Andrew says',
        })
      );
    case 'andrewDonated':
      return (
        event.donation === table.andrew.donations[0] &&
        t({ message: 'I give early, and I see that it is noticed.', context: 'Andrew says' })
      );
    case 'andrewAdvanced':
      return (
        isTrackEnd(table, event.region, event.to) &&
        t({ message: 'The end of the line. I believe I sold them the rails.', context: 'Andrew says' })
      );
    case 'cardSlid':
      return (
        event.to > event.from &&
        event.to === editionOf(table).vpCards.length - 1 &&
        TOP_CARD_LINES[table.round % TOP_CARD_LINES.length]
      );
    case 'donated':
      return GIVING_LINES[table.you.donations.indexOf(event.donation) + 1];
    case 'trackAdvanced':
      return (
        isTrackEnd(table, event.region, event.space) &&
        t({
          message: 'You reached the end of the line first. I was admiring the view.',
          context: 'Andrew says',
        })
      );
    case 'projectBuilt':
      return (
        linkedAll(table, event) &&
        t({ message: 'Coast to coast. I hope you bought the steel from me.', context: 'Andrew says' })
      );
    default:
      return undefined;
  }
}

/** His remark on the latest big moment among this round's events. Most rounds have none. */
export function andrewsLine(table: Table, recent: readonly GameEvent[]): string | undefined {
  return recent.map((event) => lineOn(table, event)).findLast(Boolean) || undefined;
}

/** A game that ends within this many VP was close, and one beyond `ROUT` was not. */
const CLOSE = 5;
const ROUT = 40;

/** His last word on a game that was played to the end. `lead` is your score less his. */
export function andrewsLastLine(lead: number): string {
  if (lead >= ROUT) return t({ message: 'I see. Would you consider a merger?', context: 'Andrew says' });
  if (lead > CLOSE)
    return t({ message: 'Well played. I shall say that I taught you.', context: 'Andrew says' });
  if (lead > 0) return t({ message: 'By a whisker. I am having the books audited.', context: 'Andrew says' });
  if (lead === 0)
    return t({ message: 'Dead level. I have never cared for partners.', context: 'Andrew says' });
  if (lead >= -CLOSE)
    return t({ message: 'That was closer than I shall admit in my memoirs.', context: 'Andrew says' });
  return t({ message: 'Do not lose heart. I began as a bobbin boy.', context: 'Andrew says' });
}
