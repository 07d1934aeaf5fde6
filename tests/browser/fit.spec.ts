/** Every screen at seeded sizes, with the app's own text, with longer text and with large text. */
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  applyMove,
  dealGame,
  DONATIONS,
  legalMoves,
  MOVE_TYPES,
  PROJECTS,
  startGame,
} from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { PANES, panesHolding } from '../../src/ui/board/layout/panes';
import { draftTargets } from '../../src/ui/play/draft';
import { LANGUAGES } from '../../src/words/languages';
import { fullGame, games, sheets, yourBox } from '../support/examples';
import { gesturesFor, turnsOf } from '../support/gestures';
import { faultList, seededSizes, SWEEP } from './support/fit';
import { gameUpTo } from './support/library';
import { holdWorker, THINKING } from './support/practice';
import { isShown, pressIfReady } from './support/press';
import { visitWith } from './support/saves';
import { openRecord } from './support/table';

const crowded = JSON.parse(readFileSync('tests/fixtures/crowded.json', 'utf8'));
const shop = { ...yourBox.find(({ name }) => name === 'the standard start').input, moves: [] };
const sevenAway = JSON.parse(readFileSync('tests/fixtures/seven-away.json', 'utf8'));
const positions = [
  ...games.flatMap(({ input }) => turnsOf(input).map(({ table, index }) => ({ input, table, index }))),
  ...[shop, sevenAway].map((input) => ({ input, table: readGame(input).value.state })),
].map((position) => ({ ...position, legal: legalMoves(position.table) }));

const STEPS = {
  ...Object.fromEntries(MOVE_TYPES.map((type) => [type, (move) => move.type === type])),
  'takeIncome, with seven to bring back': (move) => move.type === 'takeIncome' && move.employees === 7,
  'takeIncome, with a cash choice': (move) => move.cash,
  'activate, on Payroll terms': (move) => move.pay,
  'work, for a region': (move) => move.region && move.type === 'work' && move.count > 1,
  'work, on a Mission': (move) => move.mission && move.take,
};

/** An owner's box with the largest figures that it may have. */
const largest = (() => {
  const project = { cost: 12, project: true, income: { money: 12, goods: 12 }, orMoney: 12 };
  const A = [project, project, project, project, { cost: 12, vp: 12 }, { cost: 12, donationCap: 12 }];
  const tile = {
    name: 'A tile',
    vp: 12,
    per: 'projects',
    types: PROJECTS.slice(1),
    regions: ['midwest', 'south'],
  };
  const figures = {
    tabs: Object.fromEntries(PROJECTS.map((kind) => [kind, { A, B: A }])),
    company: { planning: { stations: [9, 9, 9] } },
    donations: { [DONATIONS[0]]: tile, [DONATIONS[7]]: tile },
  };
  return { ...fullGame.input, version: 2, figures, moves: fullGame.input.moves.slice(0, 1) };
})();

/** The reserve, with no two tiles alike. */
const fullestSupply = (() => {
  const setup = dealGame({ seed: 'fullest', difficulty: 'normal' });
  setup.deal.departments = setup.deal.departments.map((_, index) => index + 1);
  const state = startGame(setup);
  const moves = [0, 1].map(() => {
    const [move] = legalMoves(state);
    applyMove(state, move);
    return move;
  });
  return newRecord(setup, {}, moves);
})();

/** Nothing is scrolled but the map, which pans. */
const tapInPlace = (page, selector) =>
  expect
    .poll(async () => {
      await page.evaluate(async (selector) => {
        const site = document.querySelector(`[data-city] ${selector}`);
        if (!site) return;
        // After a resize the map pans by itself, a frame later.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        site.scrollIntoView({ block: 'center', inline: 'center' });
      }, selector);
      return pressIfReady(page, selector, (x, y) => page.touchscreen.tap(x, y));
    }, selector)
    .toBe(true);

const isDraft = (move) => draftTargets(move).length > 0;

/** Fingers need more room than a mouse. Each press is made at this size. */
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
test.use(PHONE);
test.describe.configure({ timeout: SWEEP ? 0 : 360_000 });

function withMostMoves(fits) {
  const count = ({ legal }) => legal.filter(fits).length;
  return positions.reduce((best, other) => (count(other) > count(best) ? other : best));
}

async function takeStep(page, name, fits, faults) {
  async function check(moment) {
    await faults.at(seededSizes(`${name} ${moment}`, 2), `${name}, ${moment}`);
    await page.setViewportSize(PHONE.viewport);
  }
  const { input, table, index, legal } = withMostMoves(fits);
  await openRecord(page, input, index);
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await check('at first');

  const move = legal.findLast(fits);
  const gestures = gesturesFor(table, move);
  for (const target of move.city
    ? gestures.slice(gestures.findIndex(([kind]) => kind === 'site'))
    : gestures) {
    const selector = `[data-target="${target.join(':')}"]`;
    if (!(await isShown(page, selector))) {
      await tapInPlace(page, `[data-pane-button="${panesHolding([target])[0]}"]`);
      await check(`on turning to ${target}`);
    }
    await tapInPlace(page, selector);
    const choosing = target === gestures.at(-1) ? await isShown(page, '[data-confirm]') : !isDraft(move);
    if (choosing) await check(`after ${target}`);
  }
}

async function withHint(page, record) {
  await openRecord(page, { ...record, assisted: ['hint'] });
  await page.locator('[aria-keyshortcuts="H"]').tap();
  await expect(page.locator('aside section [data-tone="primary"]')).toBeVisible(THINKING);
}

/** Positions at the table, each with the parts to look at besides the one that comes forward. */
const TABLES = {
  'a crowded table': [(page) => openRecord(page, crowded), PANES],
  'the largest figures': [(page) => openRecord(page, largest), ['regions', 'donations']],
  'the sides': [(page) => openRecord(page, fullGame.input, 0), ['supply']],
  'the fullest Supply': [(page) => openRecord(page, fullestSupply), []],
  'a choice of row': [(page) => openRecord(page, fullGame.input, 31), []],
  'a hint': [(page) => withHint(page, gameUpTo(180, { id: 'hinted' })), []],
  'a hint on the sides': [(page) => withHint(page, gameUpTo(0, { id: 'sides' })), []],
  'the guide': [(page) => page.goto('./#/learn').then(() => page.locator('[data-task] p').waitFor()), []],
};

/** In other languages these are left to the sweep. */
const ALIKE_OR_SLOW = ['the largest figures', 'a hint', 'a hint on the sides'];

const firstChoice = fullGame.input.moves.findIndex(({ type }) => type === 'chooseAction');

/** The least windows that show every part, and two parts. */
const LOWEST = [
  [1260, 620],
  [700, 620],
];

const SCREENS =
  'library stats practice new puzzles pad pad/sheet companion box campaign campaign/eads review/whole replay/whole/120'.split(
    ' ',
  );

const fitTest = test.extend({
  text: ['plain', { option: true }],
  // A browser's least font size makes small text large, and leaves its boxes as they are.
  page: async ({ text, page, playwright, launchOptions, baseURL }, provide) => {
    if (text !== 'large') return provide(page);
    const args = [...launchOptions.args, '--blink-settings=minimumFontSize=16'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    await provide(
      await browser.newPage({ ...PHONE, baseURL, reducedMotion: 'reduce', serviceWorkers: 'block' }),
    );
    await browser.close();
  },
});

const READERS = [
  ...Object.keys(LANGUAGES).map((locale) => ({ locale, text: 'plain' })),
  { locale: 'en', text: 'longer' },
  { locale: 'en', text: 'large' },
];

for (const { locale, text } of READERS) {
  /** A common phone, and one size more. */
  const sizes = (scene) => [[390, 844], ...seededSizes(`${scene} ${locale} ${text}`, 1)];

  fitTest.describe(`in ${locale} with ${text} text`, () => {
    fitTest.use({ locale, text });

    // It is slow, so other words are left to the sweep.
    if (SWEEP || (locale === 'en' && text === 'plain'))
      fitTest('all that each kind of step needs is in view, with no scrolling', async ({ page }) => {
        const faults = faultList(page, text);
        for (const [name, fits] of Object.entries(STEPS)) await takeStep(page, name, fits, faults);
        expect(faults.found()).toEqual([]);
      });

    fitTest('the table fits', async ({ page }) => {
      const faults = faultList(page, text);
      for (const [name, [open, panes]] of Object.entries(TABLES)) {
        if (!SWEEP && locale !== 'en' && ALIKE_OR_SLOW.includes(name)) continue;
        await page.setViewportSize(PHONE.viewport);
        await open(page);
        await faults.at(sizes(name), name);
        for (const pane of panes) {
          await page.locator(`nav [data-pane-button="${pane}"]`).dispatchEvent('click');
          await faults.at(sizes(`${name} ${pane}`), `${name}, ${pane}`);
        }
      }
      // With no event past, the rows are at their fullest.
      await openRecord(page, fullGame.input, firstChoice);
      await faults.at(LOWEST, 'the first choice of row');
      if (text === 'large') {
        const { input, index } = withMostMoves(STEPS.advanceTab);
        await openRecord(page, input, index);
        await faults.at([[350, 576]], 'the tabs on a small phone');
      }
      expect(faults.found()).toEqual([]);
    });

    fitTest('the screens around the table fit', async ({ page }) => {
      const faults = faultList(page, text);
      // The coach's review is slow, so it is left to the sweep.
      if (!SWEEP) await holdWorker(page);
      await visitWith(page, 'library', [
        gameUpTo(30, { name: 'Sunday evening', assisted: ['hint', 'rewind'] }),
        { ...fullGame.input, id: 'whole' },
        { ...sheets[0].input, id: 'sheet' },
      ]);
      await page.locator('main li').first().waitFor();
      for (const route of [...SCREENS, '']) {
        const last = await page.$('main');
        await page.goto(`./#/${route}`);
        if (route !== SCREENS[0]) await last.waitForElementState('hidden');
        await page.locator('h1').first().waitFor({ state: 'attached' });
        if (SWEEP && route.startsWith('review'))
          await expect(page.locator('a[href*="retry"]').first()).toBeVisible(THINKING);
        await faults.at(sizes(route), `#/${route}`);
      }
      expect(faults.found()).toEqual([]);
    });
  });
}

test('the check finds text that is cut off, spills or overlaps', async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <p style="width: 20px; overflow: hidden">Clipped</p>
    <p style="width: 20px; background: red">Spilling</p>
    <p style="width: 20px; overflow: auto">Scrolling</p>
    <p style="width: 20px; overflow: auto; display: flex; justify-content: end">Unreachable</p>
    <p>Under<span style="margin-left: -20px">Over</span></p>`);
  const faults = faultList(page, 'plain');
  await faults.at([[360, 640]], 'made up');
  expect(faults.found()).toEqual([
    expect.stringContaining('cut off: “Clipped”'),
    expect.stringContaining('spills: “Spilling”'),
    expect.stringContaining('cut off: “Unreachable”'),
    expect.stringContaining('overlap: “Under”'),
  ]);
});
