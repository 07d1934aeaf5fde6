import { useEffect, useEffectEvent } from 'react';

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const shown = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => element.offsetParent);

function centre(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Moves the focus to the nearest marked target in a direction, or to the nearest piece of any kind. */
function step([dx, dy]: [number, number], anyPiece: boolean): void {
  const pieces = shown(anyPiece ? '[data-target]' : '[data-status]');
  const from = document.activeElement;
  if (!from || from === document.body) return pieces[0]?.focus();
  const [x, y] = centre(from);
  const ranked = pieces.flatMap((piece) => {
    const [toX, toY] = centre(piece);
    const along = (toX - x) * dx + (toY - y) * dy;
    return along > 1 ? { piece, distance: along + 2.5 * Math.abs((toX - x) * dy + (toY - y) * dx) } : [];
  });
  ranked.sort((a, b) => a.distance - b.distance)[0]?.piece.focus();
}

/**
 * After a key, the focus goes to whatever is asked for next, unless it is on something still useful. `origin` is the
 * key of the piece that began a choice which has just been cancelled.
 */
export function refocus(origin?: string): void {
  if (document.querySelector('dialog[open]')) return;
  const [first] = [...shown('[data-confirm]'), ...(origin ? shown(`[data-target="${origin}"]`) : [])];
  if (first) return first.focus();
  const active = document.activeElement as HTMLElement | null;
  const { target, status } = active?.dataset ?? {};
  const spent =
    !active ||
    active === document.body ||
    (target && !/^(side|start):/.test(target) && status !== 'legal' && status !== 'sale');
  if (!spent) return;
  const legal = ':is([data-status="legal"], [data-status="sale"])';
  (
    shown(`[data-option]${legal}`)[0] ??
    shown(`main ${legal}`)[0] ??
    shown('[data-target="done"]')[0] ??
    // oxlint-disable-next-line lingui/no-unlocalized-strings -- a selector
    shown('footer button')[0]
  )?.focus();
}

export type KeyActions = Record<'undo' | 'redo' | 'end' | 'hint' | 'try' | 'help' | 'cancel', () => void>;

/** On a layout without Latin letters, a key stands for the letter that has its place on a US keyboard. */
function letterOf({ key, code }: KeyboardEvent): string {
  const foreign = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (foreign ? code.replace(/^Key/, '') : key).toLowerCase();
}

function shortcutFor(event: KeyboardEvent): keyof KeyActions | undefined {
  const { shiftKey, ctrlKey, metaKey, altKey } = event;
  const letter = letterOf(event);
  if (altKey) return undefined;
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  if (letter === 'y') return 'redo';
  return ctrlKey || metaKey
    ? undefined
    : ({ e: 'end', h: 'hint', t: 'try', '?': 'help', escape: 'cancel' } as const)[letter];
}

export function useKeyboard(shortcuts: KeyActions): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      document.querySelector('dialog[open]') ||
      (event.target as Element).matches?.('input, textarea, select')
    )
      return;
    const direction = event.altKey || event.metaKey ? undefined : DIRECTIONS[event.key];
    const shortcut = shortcutFor(event);
    // Undo and redo may be held, since undo stops at each card. Any other key would answer its own question.
    if (event.repeat && shortcut && shortcut !== 'undo' && shortcut !== 'redo') return event.preventDefault();
    if (direction && !(event.target as Element).matches?.('[role="log"]')) step(direction, event.shiftKey);
    else if (shortcut) shortcuts[shortcut]();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
