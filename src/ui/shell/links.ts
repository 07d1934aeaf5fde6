import type { GameRecord } from '../../records';
import { packDeal, packGame } from '../../records/link';
import { ROUTES } from '../routes';

const linkTo = (route: string): string => new URL(route, location.href).href;

export const dealLink = async (record: GameRecord): Promise<string> =>
  linkTo(ROUTES.deal(await packDeal(record)));
export const gameLink = async (record: GameRecord): Promise<string> =>
  linkTo(ROUTES.shared(await packGame(record)));

/** The route in a link from any copy of the app, even if a mail program has wrapped it. */
export const routeInLink = (text: string): string | undefined =>
  /#\/(deal|shared)\/[\w-]*/.exec(text.replace(/\s+/g, ''))?.[0];
