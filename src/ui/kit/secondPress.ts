/**
 * The app's one guard against a second press. Whatever appears under the finger, or under a held key, cannot be
 * triggered by the same gesture. A control that was already there and still says the same takes any number of presses.
 */

/** Counted from when the first press has been dealt with, since nobody answers what is not yet drawn. */
const GESTURE_MS = 400;
/** How far a finger strays between two taps. No control is smaller, so a grid of this pitch meets them all. */
const STRAY_PX = 24;

const CONTROL = ['button', 'a', 'label', 'summary', 'dialog'].join();
/** These commit to something, and may look the same when they mean the next thing. */
const ONCE = ['[data-once]', '[data-tone="primary"]', '[data-tone="danger"]'].join();

interface Press {
  x: number;
  y: number;
  control: Element | null;
  /** The controls that were under and around it, with what each said. */
  around: Map<Element, string>;
  endedAt: number;
}

let last: Press | undefined;
let second = false;
let dropped = false;

/** A piece of the board is the same piece whatever it shows, but a button is what it says. */
const meaningOf = (control: Element): string =>
  control.matches('[data-tone]')
    ? `${control.ariaLabel} ${control.textContent} ${control.getAttribute('aria-expanded')}`
    : '';

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROL) : null;

function controlsAround(x: number, y: number): Map<Element, string> {
  const offsets = [-STRAY_PX, 0, STRAY_PX];
  const controls = offsets.flatMap((dx) =>
    offsets.flatMap((dy) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []),
  );
  return new Map(controls.map((control) => [control, meaningOf(control)]));
}

const isNear = ({ x, y }: Press, { clientX, clientY }: PointerEvent): boolean =>
  Math.max(Math.abs(clientX - x), Math.abs(clientY - y)) <= STRAY_PX;

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  if (!event.isTrusted || !event.isPrimary) return;
  const control = controlOf(event.target);
  const first = last && event.timeStamp - last.endedAt < GESTURE_MS && isNear(last, event) ? last : undefined;
  dropped =
    first !== undefined &&
    control !== null &&
    (first.around.get(control) !== meaningOf(control) ||
      (control === first.control && control.matches(ONCE)));
  second = first?.control === control;
  if (first && dropped) {
    // A third press is of the same gesture too.
    first.endedAt = event.timeStamp;
    return event.stopImmediatePropagation();
  }
  const { clientX: x, clientY: y } = event;
  last = { x, y, control, around: controlsAround(x, y), endedAt: -Infinity };
}

function onClick(event: MouseEvent): void {
  // A key's or a screen reader's click has no press before it.
  if (event.detail === 0) second = dropped = false;
  if (dropped) drop(event);
  const press = last;
  if (!press) return;
  const end = () => (press.endedAt = Math.max(press.endedAt, performance.now()));
  end();
  setTimeout(end);
}

function onKeyDown(event: KeyboardEvent): void {
  last = undefined;
  second = dropped = false;
  const typing = event.target instanceof Element && event.target.matches('textarea');
  const presses = event.key === 'Enter' || (event.key === ' ' && controlOf(event.target)?.matches('button'));
  if (event.repeat && presses && !typing) drop(event);
}

addEventListener('pointerdown', onPointerDown, true);
addEventListener('mousedown', (event) => dropped && drop(event), true);
addEventListener('click', onClick, true);
addEventListener('keydown', onKeyDown, true);
// A mouse that has left the spot has begun another gesture.
addEventListener(
  'pointermove',
  (event) => last && !event.buttons && !isNear(last, event) && (last = undefined),
  true,
);

/** Whether the press being handled is the second of two on one control, for a control whose second press says yes. */
export const isSecondPress = (): boolean => second;
