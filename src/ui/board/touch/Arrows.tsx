import { useEffect, useId, useRef } from 'react';
import { firstInView, isInView, middleOf, selectorFor } from '../onScreen';
import type { Marks } from '../surface';
import styles from './touch.module.css';

const HEAD = 11;
/** An arrow stops this short of its piece's middle, and bows by this share of its length. */
const SHORT = 12;
const BOW = 0.16;

function arrowPath([x1, y1]: [number, number], [x2, y2]: [number, number]): string {
  const [viaX, viaY] = [(x1 + x2) / 2 + (y2 - y1) * BOW, (y1 + y2) / 2 - (x2 - x1) * BOW];
  const heading = Math.atan2(y2 - viaY, x2 - viaX);
  const back = (by: number, turn = 0) =>
    `${x2 - SHORT * Math.cos(heading) - by * Math.cos(heading + turn)} ${y2 - SHORT * Math.sin(heading) - by * Math.sin(heading + turn)}`;
  return `M${x1} ${y1}Q${viaX} ${viaY} ${back(0)}M${back(HEAD, 0.5)}L${back(0)}L${back(HEAD, -0.5)}`;
}

const NAMES = 'main b, [data-name]';

/** The outline of an element's text, which may be far narrower than its box. */
function textOutline(element: Element): string {
  const range = new Range();
  range.selectNodeContents(element);
  const { left, top, right, bottom } = range.getBoundingClientRect();
  return `M${left},${top}H${right}V${bottom}H${left}z`;
}

/** Arrows between the pieces inside its parent. They pass under names, and follow as the parts are turned to, panned or resized. */
export function Arrows({ arrows }: { arrows: NonNullable<Marks['arrows']> }) {
  const path = useRef<SVGPathElement>(null);
  const names = useRef<SVGPathElement>(null);
  const mask = useId();
  useEffect(() => {
    const table = path.current?.parentElement?.parentElement;
    if (!table) return;
    const draw = () => {
      const shapes = arrows.map((ends) => {
        const [from, to] = ends.map((end) => firstInView(table, selectorFor(end)));
        return from && to && from !== to ? arrowPath(middleOf(from), middleOf(to)) : '';
      });
      path.current?.setAttribute('d', shapes.join(''));
      const crossed = shapes.some(Boolean) ? [...table.querySelectorAll(NAMES)].filter(isInView) : [];
      names.current?.setAttribute('d', crossed.map(textOutline).join(''));
    };
    draw();
    addEventListener('resize', draw);
    addEventListener('scroll', draw, true);
    return () => {
      removeEventListener('resize', draw);
      removeEventListener('scroll', draw, true);
    };
  });
  return (
    <svg aria-hidden className={styles.arrows}>
      <mask id={mask} maskUnits="userSpaceOnUse" stroke="none">
        <rect width="100%" height="100%" fill="#fff" />
        <path ref={names} fill="#222" />
      </mask>
      <path ref={path} mask={`url(#${mask})`} />
    </svg>
  );
}
