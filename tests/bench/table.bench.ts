/**
 * What a late move costs the page, beside an earlier build. `BASE` names that build's commit or folder.
 * The times are the main thread's own, from Chromium's trace, so other programs hardly disturb them.
 */
import { withBuildOf } from '../../tools/build/commit';
import { serving, withApp } from '../../tools/with-app';
import { openFile } from '../browser/support/table';
import { fullGame } from '../support/examples';
import { gesturesFor, turnsOf } from '../support/gestures';
import { median, verdict } from './coach-baseline';

/** It wrote to the database only when play paused, and so could lose moves. */
const BASE = process.env.BASE ?? '84d821e';
const REPLAYS = Number(process.env.REPLAYS ?? 10);
/** Long enough for a move's save to end, so that it does not disturb the other build's. */
const SAVE_MS = 60;

// The last move is left out: it opens the final score, which is another screen's work.
const turns = turnsOf(fullGame.input)
  .slice(0, -1)
  .map(({ table, move }) => ({
    round: table.round,
    keys: gesturesFor(table, move).map((target) => target.join(':')),
  }));
const inRounds = (first, last) => turns.filter(({ round }) => round >= first && round <= last);

/**
 * Runs in the page, and gives the press's time in ms, or null if there is no such control. When `paced`, it
 * waits for the page to be painted, as a player does. The search is not in the trace: only the app's own script is.
 */
const PRESS = `async (selector, paced) => {
  const control = [...document.querySelectorAll(selector)].at(-1);
  if (!control) return null;
  const start = performance.now();
  console.timeStamp('pressed');
  control.click();
  await Promise.resolve();
  if (!paced) return 0;
  document.body.getBoundingClientRect();
  console.timeStamp('laid out');
  const time = performance.now() - start;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return time;
}`;

/** Makes the moves, and gives the time of each one's last press. */
async function play(session, some, paced) {
  async function press(selector) {
    const expression = `(${PRESS})('${selector}', ${paced})`;
    return (await session.send('Runtime.evaluate', { expression, awaitPromise: true })).result.value;
  }
  const times = [];
  for (const { keys } of some) {
    let time;
    for (const key of keys) {
      time = await press(`[data-target="${key}"]`);
      if (time !== null) continue;
      await press(`[data-pane-button="${key.startsWith('tile') ? 'supply' : 'donations'}"]`);
      time = await press(`[data-target="${key}"]`);
      if (time === null) throw new Error(`The table does not offer ${key}.`);
    }
    times.push((await press('[data-confirm]')) ?? time);
  }
  return times;
}

const KINDS = {
  RunMicrotasks: 'script',
  FunctionCall: 'script',
  EventDispatch: 'script',
  UpdateLayoutTree: 'style',
  Layout: 'layout',
};

/** The benchmark's own wait for a frame, which has no file. */
const isPacing = ({ name, args }) => name === 'FunctionCall' && !args.data.url;

/** Thread time in ms by kind. Work that lies inside other work counts only as the inner kind. */
function threadTimes(traceEvents) {
  const events = traceEvents
    .filter((event) => KINDS[event.name] && event.tdur && !isPacing(event))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const times = { script: 0, style: 0, layout: 0 };
  let open = [];
  for (const event of events) {
    open = open.filter(({ ts, dur }) => ts + dur > event.ts);
    if (open.length > 0) times[KINDS[open.at(-1).name]] -= event.tdur / 1000;
    times[KINDS[event.name]] += event.tdur / 1000;
    open.push(event);
  }
  return times;
}

const stampsIn = (traceEvents, message) =>
  traceEvents.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === message);

/** What happens between a press and the end of its layout, which is what a player waits for. */
function whileWaiting(traceEvents) {
  const [starts, ends] = [stampsIn(traceEvents, 'pressed'), stampsIn(traceEvents, 'laid out')];
  return traceEvents.filter(({ ts, dur }) =>
    starts.some((start, press) => ts + dur > start.ts && ts < ends[press].ts),
  );
}

const TRACING = { categories: ['devtools.timeline', 'v8.execute'] };

/** A page that has played up to round 18, with the times of its early moves. */
async function lateTable(browser, baseURL) {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  const session = await page.context().newCDPSession(page);
  const run = (some, paced) => play(session, some, paced);
  await openFile(page, fullGame.input, 0);
  await page.locator('[data-target="done"]').waitFor();
  await run(inRounds(0, 0), false);
  const early = await run(inRounds(1, 3), true);
  await run(inRounds(4, 16), false);
  await run(inRounds(17, 17), true);
  return { baseURL, page, run, early, late: [] };
}

/** The builds take turns move by move, because a machine's speed drifts within seconds. */
async function replay(browser, urls) {
  const tables = [];
  for (const url of urls) tables.push(await lateTable(browser, url));
  await browser.startTracing(undefined, TRACING);
  for (const { page, baseURL } of tables) await page.evaluate((name) => console.timeStamp(name), baseURL);
  for (const turn of inRounds(18, 20))
    for (const { page, run, late } of tables) {
      late.push(...(await run([turn], true)));
      await page.waitForTimeout(SAVE_MS);
    }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  for (const { page } of tables) {
    await page.getByRole('heading', { name: 'Round 20' }).waitFor();
    await page.close();
  }
  return tables.map(({ baseURL, early, late }) => {
    const [{ pid, tid }] = stampsIn(traceEvents, baseURL);
    const own = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
    return { early, late, waiting: threadTimes(whileWaiting(own)), all: threadTimes(own) };
  });
}

const sum = ({ script, style, layout }) => script + style + layout;

/** Prints the median replay's times for a move. */
function report(name, replays) {
  const each = (timeOf) => median(replays.map((run) => timeOf(run) / run.late.length)).toFixed(1);
  const parts = ['script', 'style', 'layout'].map((kind) => `${kind} ${each((run) => run.waiting[kind])}`);
  const [waiting, all] = [each((run) => sum(run.waiting)), each((run) => sum(run.all))];
  console.log(
    `${name}: ${waiting} ms to draw a move in rounds 18–20 (${parts.join(', ')}), and ${all} with its save`,
  );
}

const percentile95 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

async function compare(browser, earlierURL, currentURL) {
  const [earlier, current] = [[], []];
  for (let run = 0; run < REPLAYS; run++) {
    // The order sways a replay by some 4%, so each goes first in turn.
    const inOrder = (pair) => (run % 2 ? pair.toReversed() : pair);
    const [before, now] = inOrder(await replay(browser, inOrder([earlierURL, currentURL])));
    earlier.push(before);
    current.push(now);
  }
  report(BASE, earlier);
  report('This build', current);
  const total = (replays, part) => replays.reduce((time, run) => time + sum(run[part]), 0);
  const ratioOf = (part) => total(current, part) / total(earlier, part);
  // Safety outranks speed, so the save has no limit.
  console.log(`With the save, this build / ${BASE}: ${ratioOf('all').toFixed(2)}`);
  const ratio = ratioOf('waiting');
  verdict(`drawing, this build / ${BASE}: ${ratio.toFixed(2)} (at most 1)`, ratio <= 1);
  const [early, late] = ['early', 'late'].map((part) => percentile95(current.flatMap((run) => run[part])));
  verdict(
    `95th percentile, rounds 18–20 / rounds 1–3: ${(late / early).toFixed(2)} (at most 1.5)`,
    late <= 1.5 * early,
  );
}

await withBuildOf(BASE, (folder) =>
  serving(folder, (earlierURL) => withApp((browser, currentURL) => compare(browser, earlierURL, currentURL))),
);
