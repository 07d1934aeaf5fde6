import type { GameRecord } from '../../records';
import { packDeal, packedIn, packGame } from '../../records/link';
import { ROUTES } from '../routes';

const linkTo = (route: string): string => new URL(route, location.href).href;

export const dealLink = async (record: GameRecord): Promise<string> =>
  linkTo(ROUTES.deal(await packDeal(record)));
/** A chapter is more than its deal, so its link leads to the campaign. */
export const challengeLink = async (record: GameRecord): Promise<string> =>
  record.chapter === undefined
    ? dealLink(record)
    : linkTo(ROUTES.campaign(encodeURIComponent(record.chapter)));
export const gameLink = async (record: GameRecord): Promise<string> =>
  linkTo(ROUTES.shared(await packGame(record)));

/** What a mail program may put anywhere in a link that it wraps or quotes. */
const GAP = /[\s>]*/.source;
const wrapped = (text: string): string => [...text].join(GAP);
const LINK = new RegExp(`${wrapped('#/')}${GAP}(?:(${wrapped('deal/')})|${wrapped('shared/')})(.*)`, 's');

/** The route in a link from any copy of the app, whatever is pasted around it. */
export async function routeInLink(text: string): Promise<string | undefined> {
  const [, deal, rest] = LINK.exec(text) ?? [];
  return rest === undefined ? undefined : ROUTES[deal ? 'deal' : 'shared'](await packedIn(rest));
}
