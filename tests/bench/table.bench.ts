/**
 * What a late move costs the page, its save included, beside a fixed piece of work in the same browser.
 * The times are the main thread's own, from Chromium's trace, so other programs hardly disturb them.
 */
import { withApp } from '../../tools/with-app';
import { openFile } from '../browser/support/table';
import { fullGame } from '../support/examples';
import { gesturesFor, turnsOf } from '../support/gestures';
import { median, verdict } from './coach-baseline';

const REPLAYS = Number(process.env.REPLAYS ?? 10);
/** A move may take this many times as long as the reference. */
const LIMIT = 2;
/** Long enough for the last move's save to end. */
const SAVE_MS = 500;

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
  control.click();
  await Promise.resolve();
  if (!paced) return 0;
  document.body.getBoundingClientRect();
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
  const { pid, tid } = traceEvents.find(
    ({ name, args }) => name === 'EventDispatch' && args.data.type === 'click',
  );
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && KINDS[event.name] && event.tdur)
    .filter((event) => !isPacing(event))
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

const TRACING = { categories: ['devtools.timeline', 'v8.execute'] };

async function replay(browser, baseURL) {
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
  await browser.startTracing(page, TRACING);
  const late = await run(inRounds(18, 20), true);
  await page.waitForTimeout(SAVE_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.getByRole('heading', { name: 'Round 20' }).waitFor();
  await page.close();
  return { early, late, count: late.length, ...threadTimes(traceEvents) };
}

/** The reference: a press that fills a grid with 500 new, numbered cells. It has none of the app's code. */
const REFERENCE_PAGE = `<style>main { display: grid; grid-template-columns: repeat(25, 1fr) }</style>
<button>Draw</button><main></main>
<script>
  let drawn = 0;
  const cell = () => Object.assign(document.createElement('div'), { textContent: drawn++ % 1000 });
  document.querySelector('button').onclick = () =>
    document.querySelector('main').replaceChildren(...Array.from({ length: 500 }, cell));
</script>`;

async function reference(browser, baseURL) {
  const count = 30;
  const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  await page.route('**/reference', (route) =>
    route.fulfill({ contentType: 'text/html', body: REFERENCE_PAGE }),
  );
  await page.goto('./reference');
  const session = await page.context().newCDPSession(page);
  async function draw() {
    for (let press = 0; press < count; press++)
      await session.send('Runtime.evaluate', {
        expression: `(${PRESS})('button', true)`,
        awaitPromise: true,
      });
  }
  await draw();
  await browser.startTracing(page, TRACING);
  await draw();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.close();
  return { count, ...threadTimes(traceEvents) };
}

/** Prints the median run's time for one of its `count`, and returns the sum. */
function report(name, runs) {
  const each = (timeOf) => median(runs.map((run) => timeOf(run) / run.count));
  const parts = ['script', 'style', 'layout'].map((kind) => `${kind} ${each((run) => run[kind]).toFixed(1)}`);
  const sum = each(({ script, style, layout }) => script + style + layout);
  console.log(`${name}: ${sum.toFixed(1)} ms (${parts.join(', ')})`);
  return sum;
}

const percentile95 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

await withApp(async (browser, baseURL) => {
  const [references, replays] = [[], []];
  for (let run = 0; run < REPLAYS; run++) {
    references.push(await reference(browser, baseURL));
    replays.push(await replay(browser, baseURL));
  }
  const ratio = report('A move in rounds 18–20, saved', replays) / report('The reference', references);
  verdict(`a move / the reference: ${ratio.toFixed(2)} (at most ${LIMIT})`, ratio <= LIMIT);
  const [early, late] = ['early', 'late'].map((part) => percentile95(replays.flatMap((run) => run[part])));
  verdict(
    `95th percentile, rounds 18–20 / rounds 1–3: ${(late / early).toFixed(2)} (at most 1.5)`,
    late <= 1.5 * early,
  );
});
