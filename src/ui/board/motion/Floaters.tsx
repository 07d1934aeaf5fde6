import { useEffect, useRef } from 'react';
import { addAmount, type Amount, type GameEvent, type Place } from '../../../engine';
import { AmountView } from '../../kit';
import styles from './motion.module.css';

function selectorOf(place: Place): string {
  switch (place.at) {
    case 'cell':
      return `[data-target="room:${place.cell}"]`;
    case 'city':
      return `[data-city="${place.city}"]`;
    case 'track':
      return `[data-target="mission:${place.region}"]`;
    case 'tab':
      return `[data-target="tab:${place.project}:0"]`;
    case 'donation':
      return `[data-target="donation:${place.donation}"]`;
    case 'purse':
      return '[data-holding="money"]';
  }
}

function Floater({ selector, gain, cost }: { selector: string; gain: Amount; cost: Amount }) {
  const ref = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (!ref.current || !box?.width) return;
    Object.assign(ref.current.style, {
      display: 'flex',
      left: `${Math.min(innerWidth - 50, Math.max(50, box.left + box.width / 2))}px`,
      top: `${box.top + box.height / 2}px`,
    });
  }, [selector]);
  return (
    <span ref={ref} className={styles.floater}>
      <AmountView amount={cost} sign="−" className={styles.cost} />
      <AmountView amount={gain} sign="+" className={styles.gain} />
    </span>
  );
}

/** Gains and costs, rising from where they happened. The log and the announcer say the same in words. */
export function Floaters({ events }: { events: readonly GameEvent[] }) {
  const sums = new Map<string, { gain: Amount; cost: Amount }>();
  const add = (place: Place, side: 'gain' | 'cost', amount: Amount) => {
    const sum = sums.get(selectorOf(place)) ?? { gain: {}, cost: {} };
    sums.set(selectorOf(place), { ...sum, [side]: addAmount(sum[side], amount) });
  };
  for (const event of events) {
    if (event.type === 'gained' || event.type === 'paid')
      add(event.place, event.type === 'paid' ? 'cost' : 'gain', event.amount);
    if (event.type === 'sold') add({ at: 'purse' }, 'gain', { money: event.count });
  }
  return (
    <div aria-hidden>
      {[...sums].map(([selector, sum]) => (
        <Floater key={selector} selector={selector} {...sum} />
      ))}
    </div>
  );
}
