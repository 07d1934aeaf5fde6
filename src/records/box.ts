/** An owner's box, as the app keeps it and as a file. */
import * as v from 'valibot';
import { LATEST_EDITION, type BoxFigures, type DonationTile } from '../engine';
import { figuresFault, figuresSchema, tileSchema } from './figures';
import { MAX_RECORD_BYTES } from './file';
import { fingerprint } from './identity';
import { parseJson } from './json';
import { accept, refuse, type Result } from './result';
import { fields, note, parse } from './schema';
import { fieldOf } from './spelling';

export const BOX_VERSION = 1;

export interface Box {
  /** What a new game is played with. Its `donations` are the tiles that lie on the board. */
  figures?: BoxFigures;
  /** Every New Donation tile, on the board or not. */
  tiles: DonationTile[];
  /** Assumed tab spaces that were confirmed, on sides that `figures` lacks: it holds a side whole or not at all. */
  confirmed: string[];
}

export const EMPTY_BOX: Box = { tiles: [], confirmed: [] };

export const isSameTile = (a: DonationTile, b: DonationTile): boolean => fingerprint(a) === fingerprint(b);

/** These tiles and those that lie on the board, once each. */
export const allTiles = (tiles: readonly DonationTile[], figures?: BoxFigures): DonationTile[] => [
  ...new Map(
    [...tiles, ...Object.values(figures?.donations ?? {})].map((tile) => [fingerprint(tile), tile]),
  ).values(),
];

const boxSchema = fields({
  figures: figuresSchema,
  tiles: v.optional(v.array(tileSchema), () => []),
  confirmed: note(v.array(v.string())),
});

export function readBox(input: unknown): Result<Box> {
  const parsed = parse(boxSchema, input);
  if (!parsed.ok) return parsed;
  const { figures, tiles, confirmed = [] } = parsed.value;
  const fault = figuresFault({ edition: LATEST_EDITION, figures });
  if (fault) return refuse(fault);
  return accept({
    ...(figures && { figures }),
    tiles: allTiles(tiles as DonationTile[], figures),
    confirmed,
  });
}

export const boxFile = (box: Box) => ({ kind: 'carnegie-box', version: BOX_VERSION, ...box });

const boxAmong = (data: unknown): unknown =>
  Array.isArray(data) ? data.find((each) => fieldOf(each, 'topic') === 'box') : undefined;

/** A box file, the box in a library's export, or any other file that has `figures`, such as a friend's game. */
export function readBoxFile(bytes: Uint8Array): Result<Box> {
  if (bytes.length > MAX_RECORD_BYTES) return refuse({ code: 'recordTooLarge' });
  const json = parseJson(bytes);
  if (!json.ok) return json;
  const exported = boxAmong(fieldOf(json.value, 'data'));
  if (exported) return readBox(fieldOf(exported, 'value'));
  const [kind, version, figures] = ['kind', 'version', 'figures'].map((key) => fieldOf(json.value, key));
  if (kind !== 'carnegie-box' && figures === undefined) return refuse({ code: 'missing', path: 'figures' });
  if (kind === 'carnegie-box' && typeof version === 'number' && version > BOX_VERSION)
    return refuse({ code: 'laterVersion', version });
  return readBox(json.value);
}
