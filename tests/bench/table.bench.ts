/** Whether the table slows down as a game fills it: script and layout time for a move, late against early. */
import { withApp } from '../../tools/with-app';
import { openRecord } from '../browser/support/table';
import { fullGame } from '../support/examples';
import { gesturesFor, turnsOf } from '../support/gestures';

const REPLAYS = 20;
const TARGET = 1.5;

const turns = turnsOf(fullGame.input).map(({ table, move }) => ({
  round: table.round,
  keys: gesturesFor(table, move).map((target) => target.join(':')),
}));

/** Runs in the page. Times the press that makes each move, with the drawing, saving and layout that it causes. */
const replay = `async (turns) => {
  let timed;
  const press = async (element) => {
    // A timed press starts from a painted page, as a player's does. The rounds between are hurried through.
    await new Promise((resolve) => (timed ? requestAnimationFrame(() => setTimeout(resolve)) : resolve()));
    const start = performance.now();
    element.click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const find = (key) => [...document.querySelectorAll('[data-target="' + key + '"]')].at(-1);
  const times = [];
  for (const { round, keys } of turns) {
    let time;
    timed = (round >= 1 && round <= 3) || round >= 18;
    for (const key of keys) {
      if (!find(key)) await press(document.querySelector('[data-pane-button="' + (key.startsWith('tile') ? 'supply' : 'donations') + '"]'));
      time = await press(find(key));
    }
    const confirm = document.querySelector('[data-confirm]');
    times.push({ round, time: confirm ? await press(confirm) : time });
  }
  return times;
}`;

await withApp(async (browser, baseURL) => {
  const times = [];
  for (let run = 0; run < REPLAYS; run++) {
    const page = await browser.newPage({
      baseURL,
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    await openRecord(page, fullGame.input, 0);
    await page.locator('[data-target="done"]').waitFor();
    times.push(...(await page.evaluate(`(${replay})(${JSON.stringify(turns)})`)));
    await page.getByRole('dialog', { name: 'Final score' }).waitFor();
    await page.close();
  }
  const percentile95 = (first, last) => {
    const sorted = times
      .filter(({ round }) => round >= first && round <= last)
      .map(({ time }) => time)
      .sort((a, b) => a - b);
    return sorted[Math.ceil(sorted.length * 0.95) - 1];
  };
  const [early, late] = [percentile95(1, 3), percentile95(18, 20)];
  console.log(
    `95th percentile of a move over ${REPLAYS} replays: ${early.toFixed(1)} ms in rounds 1–3, ${late.toFixed(1)} ms in rounds 18–20`,
  );
  console.log(`late / early: ${(late / early).toFixed(2)} (target: at most ${TARGET})`);
});
