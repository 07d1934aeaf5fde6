import { MAX_RECORD_BYTES } from './file';
import { newRecord, readGame, type GameRecord, type GameResult } from './game';
import { parseJson } from './json';
import { refuse } from './result';

/** A record as text that is safe in an address: JSON, deflated with a checksum, in base64url. */
async function pack(record: GameRecord): Promise<string> {
  const deflated = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** The deal alone, written out, so that it needs no seed and no generator. */
export const packDeal = (record: GameRecord): Promise<string> =>
  pack(newRecord(record, { seed: record.seed }));

export const packGame = ({ id, ...record }: GameRecord): Promise<string> => pack(record);

/** A browser inflates all that it is handed before it can be stopped, to a thousand times the size. */
const SLICE_BYTES = 1024;

/** Null as soon as it grows past the limit of a record. */
async function inflate(text: string): Promise<Uint8Array | null> {
  const packed = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at >= packed.length) return stream.close();
      stream.enqueue(Uint8Array.from(packed.slice(at, (at += SLICE_BYTES)), (c) => c.charCodeAt(0)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const bytes = new Uint8Array(MAX_RECORD_BYTES);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length > bytes.length) return reader.cancel().then(() => null);
    bytes.set(chunk.value, size);
    size += chunk.value.length;
  }
  return bytes.subarray(0, size);
}

/** More lines than a mail program makes of the longest game. */
const MOST_PIECES = 400;

/**
 * What the packed record at the start of some text could be. It may be wrapped and quoted, and words or marks may
 * follow it. Only its checksum tells the last of its lines from the first word after it.
 */
function candidatesIn(text: string): string[] {
  const [run = ''] = /^[\w\s>-]*/.exec(text) ?? [];
  const pieces = run.split(/[\s>]+/, MOST_PIECES).filter(Boolean);
  return pieces.map((_, last) => pieces.slice(0, last + 1).join(''));
}

/** The packed record at the start of some text, without what follows it. `bytes` is null if it is too large. */
async function findPacked(text: string): Promise<{ packed: string; bytes: Uint8Array | null } | undefined> {
  for (const packed of candidatesIn(text)) {
    const bytes = await inflate(packed).catch(() => undefined);
    if (bytes !== undefined) return { packed, bytes };
  }
  return undefined;
}

/** The packed record alone, or as much as there is of a damaged one. */
export const packedIn = async (text: string): Promise<string> =>
  (await findPacked(text))?.packed ?? candidatesIn(text)[0] ?? '';

export async function unpackGame(text: string): Promise<GameResult> {
  const bytes = (await findPacked(text))?.bytes;
  if (bytes === null) return refuse({ code: 'linkTooLarge' });
  const json = bytes && parseJson(bytes);
  return json?.ok ? readGame(json.value) : refuse({ code: 'linkDamaged' });
}
