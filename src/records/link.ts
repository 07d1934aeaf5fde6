import { MAX_RECORD_BYTES, parseJson } from './file';
import { newRecord, readGame, type GameRecord, type GameResult } from './game';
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

/** Null as soon as it grows past the limit of a record. */
async function inflate(text: string): Promise<Uint8Array | null> {
  const packed = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) =>
    c.charCodeAt(0),
  );
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const bytes = new Uint8Array(MAX_RECORD_BYTES);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length > bytes.length) return reader.cancel().then(() => null);
    bytes.set(chunk.value, size);
    size += chunk.value.length;
  }
  return bytes.subarray(0, size);
}

export async function unpackGame(text: string): Promise<GameResult> {
  const bytes = await inflate(text).catch(() => undefined);
  if (bytes === null) return refuse({ code: 'linkTooLarge' });
  const json = bytes && parseJson(bytes);
  return json?.ok ? readGame(json.value) : refuse({ code: 'linkDamaged' });
}
