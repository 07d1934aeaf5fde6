/** Listing the library and counting its statistics, with 500 games against 5,000, and against replaying them. */
import 'fake-indexeddb/auto';
import { clear, createStore, setMany } from 'idb-keyval';
import { readScorable } from '../../src/records';
import { listLibrary } from '../../src/store/library/entries';
import { statistics } from '../../src/store/library/stats';
import { slotOf } from '../../src/store/library/stored';
import { games } from '../support/examples';

const disk = createStore('carnegie-solo', 'library');
const items = games.map(({ input }) => readScorable(input).value);
const itemAt = (index) => items[index % items.length];

async function median(work, runs) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

async function listing(count) {
  await clear(disk);
  const entries = Array.from({ length: count }, (_, index) =>
    Object.entries(slotOf(String(index), itemAt(index))).map(([part, value]) => [`${part}:${index}`, value]),
  );
  await setMany(entries.flat(), disk);
  return median(async () => {
    const { rows } = await listLibrary();
    if (rows.length !== count) throw new Error(`Listed ${rows.length} of ${count} games.`);
    statistics(rows);
  }, 9);
}

await listing(500);
const [small, large] = [await listing(500), await listing(5000)];
const replay = await median(() => {
  for (let index = 0; index < 5000; index++) readScorable(itemAt(index).game.record);
}, 1);

console.log(`List and statistics, 500 games:   ${small.toFixed(0)} ms`);
console.log(`List and statistics, 5,000 games: ${large.toFixed(0)} ms`);
console.log(`5,000 against 500: ${(large / small).toFixed(1)}× (10× is linear)`);
console.log(`Replaying the 5,000 instead: ${(replay / large).toFixed(1)}× as long`);
