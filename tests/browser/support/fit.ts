/** One check for any screen at any size: no text is cut off, spills or overlaps, and what can be played is in view. */
import { randomFrom } from '../../../src/engine/random';

/** `SWEEP` asks for that many sizes in place of a test's few. */
export const SWEEP = Number(process.env.SWEEP ?? 0);

/** Window sizes from 320×568 to 1920×1080, upright and on their side in turn. Small ones are the commoner. */
export function seededSizes(seed, count) {
  const random = randomFrom(`${seed} ${process.env.SEED ?? ''}`);
  const between = (least, most) => Math.round(least * (most / least) ** (random(1001) / 1000));
  const turn = random(2);
  const sizes = Array.from({ length: SWEEP || count }, (_, index) => {
    const short = between(320, 1080);
    const long = between(Math.max(568, short * 1.2), Math.min(1920, short * 2.3));
    return (index + turn) % 2 ? [long, short] : [short, long];
  });
  return SWEEP ? [[320, 568], [568, 320], [1920, 1080], ...sizes] : sizes;
}

/** Runs in the page. Makes each word 30% longer, as another language would. Names stay, and so does the map. */
function lengthenText() {
  const lengthened = (window.lengthened ??= new WeakMap());
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (lengthened.get(text) === text.data || text.parentElement.closest('[data-city], style')) continue;
    text.data = text.data.replace(
      /(?!Andrew|Carnegie|Solo|VP)\b\p{L}{2,}/gu,
      (word) => word + 'enter'.slice(0, Math.round(word.length * 0.3)),
    );
    lengthened.set(text, text.data);
  }
}

/** Runs in the page. Text that a scroll would show is not cut off. */
function textFaults() {
  const SLACK = 1.5;
  const faults = [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const sideways = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const upOrDown = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const place = (element) => element.closest('section[aria-label], aside, nav, header, footer');
  const name = ({ data, parentElement }) =>
    `“${data.trim().slice(0, 24)}” in ${place(parentElement)?.ariaLabel ?? place(parentElement)?.localName ?? 'the page'}`;

  const boxes = new Map();
  function boxOf(element) {
    if (boxes.has(element)) return boxes.get(element);
    const style = getComputedStyle(element);
    const drawn = !['inline', 'contents'].includes(style.display);
    const clips = drawn && (style.overflow !== 'visible' || /paint|strict|content/.test(style.contain));
    boxes.set(element, {
      rect: element.getBoundingClientRect(),
      clips,
      scrollsX: /auto|scroll/.test(style.overflowX),
      scrollsY: /auto|scroll/.test(style.overflowY),
      holds: drawn && (element.matches('button, a, td, th') || style.backgroundColor !== 'rgba(0, 0, 0, 0)'),
      placed: style.position === 'absolute',
      floats: ['fixed', 'sticky'].includes(style.position),
      unseen: style.clipPath === 'inset(50%)' || style.opacity === '0',
      ellipsis: style.textOverflow === 'ellipsis' && element.matches('[title]'),
    });
    return boxes.get(element);
  }

  /** Follows a line of text out through its boxes, and gives the part of it that shows. */
  function follow(text, line) {
    let [shown, held, scrollsX, scrollsY] = [line, false, false, false];
    for (let element = text.parentElement; element !== document.body; element = element.parentElement) {
      const box = boxOf(element);
      if (box.unseen) return undefined;
      scrollsX ||= box.scrollsX || box.ellipsis;
      scrollsY ||= box.scrollsY;
      // No scroll reaches what lies before a box's start.
      const beforeStart = scrollsX && box.clips && shown.left < box.rect.left - element.scrollLeft - SLACK;
      const outside =
        beforeStart || (!scrollsX && sideways(line, box.rect)) || (!scrollsY && upOrDown(line, box.rect));
      if (outside && box.clips) faults.push(`cut off: ${name(text)}`);
      else if (outside && box.holds && !held) faults.push(`spills: ${name(text)}`);
      held ||= box.holds || box.placed;
      if (box.clips) shown = shared(shown, box.rect);
      // What floats over the page may cover it.
      if (box.floats && element !== root) return undefined;
      if (element === root) break;
    }
    return shown;
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    const drawn = getComputedStyle(element).display === 'contents' ? element.parentElement : element;
    if (!text.data.trim() || !drawn.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(text);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = { left, right, top: top + height * 0.26, bottom: bottom - height * 0.22 };
      const shown = width > 4 && follow(text, ink);
      if (shown && hasArea(shown)) lines.push({ text, shown });
    }
  }
  lines.sort((a, b) => a.shown.top - b.shown.top);
  for (const [index, one] of lines.entries())
    for (let next = index + 1; lines[next]?.shown.top < one.shown.bottom; next++)
      if (one.text !== lines[next].text && hasArea(shared(one.shown, lines[next].shown)))
        faults.push(`overlap: ${name(one.text)} and ${name(lines[next].text)}`);

  for (const page of document.querySelectorAll('html, #root > * > *, dialog[open]'))
    if (page.scrollWidth > page.clientWidth + SLACK) faults.push('the page scrolls sideways');
  return faults;
}

/** Runs in the page. What is on offer at the table but cut off or covered. The map pans, so one of its sites will do. */
function hiddenPieces() {
  if (!document.querySelector('[data-board]') || document.querySelector('dialog[open]')) return [];
  const drawn = (selector) =>
    [...document.querySelectorAll(`[data-board] ${selector}`)].filter((each) => each.checkVisibility());
  const seen = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.25, 0.75].every((share) => {
      const hit = document.elementFromPoint(left + width * share, top + height * share);
      // A room on offer lies under its own employees.
      return hit && (element.contains(hit) || element.parentElement.contains(hit));
    });
  };
  const sites = drawn('[data-city] [data-status]');
  const pieces = drawn('main [data-status]').filter((piece) => !sites.includes(piece));
  const faults = [...pieces, ...drawn(':is(footer, header, nav) button'), ...drawn('footer [role="status"]')]
    .filter((element) => !seen(element))
    .map((element) => element.dataset.target ?? element.ariaLabel ?? element.textContent);
  if (sites.length > 0 && !sites.some(seen)) faults.push('every site');
  return faults.map((fault) => `out of view: ${fault}`);
}

async function fitFaults(page, text) {
  // A function's source is sent, so that one trip to the page does it all.
  const faults = await page.evaluate(`(async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await frame();
    if (${text === 'longer'}) (${lengthenText})();
    return [...(${textFaults})(), ...(${hiddenPieces})()];
  })()`);
  return [...new Set(faults)];
}

/** Gathers a page's faults, each once with the sizes at which it showed. */
export function faultList(page, text) {
  const sizesOf = new Map();
  return {
    async at(sizes, scene) {
      for (const [width, height] of sizes) {
        // Before the resize too, as another language's words are there when a part fits itself to its box.
        if (text === 'longer') await page.evaluate(lengthenText);
        await page.setViewportSize({ width, height });
        for (const fault of await fitFaults(page, text)) {
          const key = `${scene}: ${fault}`;
          sizesOf.set(key, [...(sizesOf.get(key) ?? []), `${width}×${height}`]);
        }
      }
    },
    found: () => [...sizesOf].map(([fault, sizes]) => `${fault}, at ${sizes.join(' ')}`),
  };
}
