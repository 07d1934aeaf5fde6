/**
 * Acts a move out over a board that already shows its result. Events start these animations, and mounting
 * does not, so nothing moves again when a part is turned to. A piece that is out of view is passed over.
 */
import { t } from '@lingui/core/macro';
import { cityOf, editionOf, type CityId, type Table, type Target } from '../../../engine';
import { departmentName } from '../../../words';
import { firstInView, middleOf, selectorFor } from '../onScreen';
import type { Cue } from './cues';

const TRAIN_MS = 900;

const at = ([x, y]: [number, number]) => `calc(${x}px - 50%) calc(${y}px - 50%)`;

/** The neighbours of a city whose railways its first project of yours has just linked. */
export function newlyLinked(table: Table, city: CityId): CityId[] {
  const yours = table.you.projects.map((built) => built.city);
  if (yours.indexOf(city) !== yours.lastIndexOf(city)) return [];
  return cityOf(editionOf(table), city).neighbours.filter((neighbour) => yours.includes(neighbour));
}

/** `stage` lies over the board, and holds a hidden model of each thing that can cross it. */
export function perform(stage: HTMLElement, table: Table, { event, start, duration }: Cue): void {
  const find = (selector: string) => firstInView(document, `[data-board] ${selector}`);
  const piece = (target: Target, inside = '') => find(`${selectorFor(target)} ${inside}`);
  const timing = { delay: start, duration, easing: 'ease-in-out' };
  const enter = (element: Element | undefined, from: Keyframe, options?: KeyframeAnimationOptions) =>
    element?.animate([{ ...from, offset: 0 }], { ...timing, fill: 'backwards', ...options });

  /** Shows a copy of a model for the length of an animation. */
  function cross(name: string, keyframes: Keyframe[], options?: KeyframeAnimationOptions, text?: string) {
    const model = stage.querySelector(`[data-model="${name}"]`);
    if (!model) return;
    const copy = stage.appendChild(model.cloneNode(true) as HTMLElement);
    copy.removeAttribute('data-model');
    if (text) copy.textContent = text;
    const shown = keyframes.map((keyframe) => ({ ...keyframe, visibility: 'visible' }));
    copy.animate(shown, { ...timing, ...options }).onfinish = () => copy.remove();
  }

  /** What flies is hidden in its place until it arrives. */
  function fly(name: string, from: Element | undefined, to: Element | undefined) {
    if (!from || !to) return void enter(to, { opacity: 0, scale: 2.4 });
    const [[x1, y1], [x2, y2]] = [middleOf(from), middleOf(to)];
    cross(name, [
      { translate: at([x1, y1]) },
      { translate: at([(x1 + x2) / 2, (y1 + y2) / 2 - 24]), scale: 1.7 },
      { translate: at([x2, y2]) },
    ]);
    enter(to, { opacity: 0 }, { easing: 'step-end' });
  }

  function say(text: string, over: Element | undefined, delay = start) {
    if (!over) return;
    const [x, y] = middleOf(over);
    const place = (rise: number) => at([Math.max(70, Math.min(innerWidth - 70, x)), y - rise]);
    const rising = [
      { translate: place(0) },
      { translate: place(22), opacity: 1, offset: 0.75 },
      { translate: place(28), opacity: 0 },
    ];
    cross('label', rising, { delay, duration: duration + 700, easing: 'ease-out' }, text);
  }

  function seal(over: Element | undefined) {
    if (!over) return;
    const translate = at(middleOf(over));
    const pressed = [
      { translate, scale: 3, rotate: '-25deg', opacity: 0 },
      { translate, scale: 1, rotate: '-8deg', opacity: 1, offset: 0.22 },
      { translate, scale: 1, rotate: '-8deg', opacity: 1, offset: 0.8 },
      { translate, scale: 0.4, rotate: '-8deg', opacity: 0 },
    ];
    cross('seal', pressed, { duration: 1200, easing: 'linear' });
  }

  function train(city: CityId) {
    const [from, onward] = newlyLinked(table, city);
    const stops = (from ? [from, city, onward] : []).flatMap((stop) => {
      const plate = stop && find(`[data-city="${stop}"]`);
      return plate ? [middleOf(plate)] : [];
    });
    const [first, last] = [stops[0], stops.at(-1)];
    if (!first || !last || first === last) return;
    const scale = `${last[0] < first[0] ? -1 : 1} 1`;
    const run = stops.map((stop) => ({ translate: at(stop), scale }));
    cross('train', run, { delay: duration, duration: TRAIN_MS * (stops.length - 1) });
  }

  const andrew = () => piece(['card']) ?? find('[data-portrait]');
  const HIS_DISK = '[data-holder="andrew"][aria-hidden]';

  switch (event.type) {
    case 'cardTurned':
      return void enter(piece(['card'], '[data-face]'), { transform: 'rotateY(90deg)' });
    case 'andrewBuilt':
      return fly('disk', andrew(), piece(['site', event.city, event.site], HIS_DISK));
    case 'andrewDonated':
      return fly('disk', andrew(), piece(['donation', event.donation], HIS_DISK));
    case 'andrewAdvanced':
      return fly(
        'disk',
        piece(['track', event.region, event.from]),
        piece(['track', event.region, event.to], HIS_DISK),
      );
    case 'andrewTook':
      return say(departmentName(event.department), andrew());
    case 'cardSlid': {
      const vp = editionOf(table).vpCards[event.to] ?? 0;
      // The place is read first, since the slide holds the card back until its turn.
      say(t`+${vp} VP`, find('[data-slider]'), start + duration * 0.7);
      for (const slider of document.querySelectorAll('[data-board] [data-slider]'))
        enter(slider, { translate: `${event.from * 100}%` });
      return;
    }
    case 'projectBuilt':
      enter(piece(['site', event.city, event.site], '[data-holder]'), { opacity: 0, scale: 2.6 });
      return train(event.city);
    case 'donated':
      return seal(piece(['donation', event.donation]) ?? find('[data-pane-button="donations"]'));
    case 'trackAdvanced':
      return void enter(piece(['track', event.region, event.space], '[data-holder="you"]'), {
        translate: '-180% 0',
      });
    case 'departmentBuilt':
      return void enter(piece(['room', event.cell])?.parentElement ?? undefined, { opacity: 0, scale: 1.3 });
    case 'activated':
      return void enter(piece(['station', event.cell, event.station], 'svg'), { rotate: '-80deg' });
    case 'moved':
      return fly('employee', piece(['room', event.from]), piece(['lying', event.to], 'svg:last-of-type'));
    case 'missionBegan':
      return fly(
        'employee',
        piece(['room', event.cell]),
        piece(['mission', event.region], '[data-away] > :last-child'),
      );
  }
}
