import { memo, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { LogFrame } from '../../../words/table';
import { Disk, Icon } from '../../kit';
import { cuesOf, soundOf, type Pace } from './cues';
import { Floaters } from './Floaters';
import styles from './motion.module.css';
import { newlyLinked, perform } from './perform';
import { playSound, type Sound } from './sounds';

export interface StageProps {
  frames: readonly LogFrame[];
  /** The frames from this index on were just played. */
  freshFrom: number;
  animate: boolean;
  /** Of Andrew's turn. */
  pace?: Pace;
  sound?: boolean;
}

const WHISTLE_MS = 350;

const motionWelcome = window.matchMedia?.('(prefers-reduced-motion: no-preference)');

const Models = memo(function Models() {
  return (
    <>
      <span data-model="disk">
        <Disk holder="andrew" />
      </span>
      <span data-model="employee" className={styles.employee}>
        <Icon name="employees" />
      </span>
      <span data-model="train" className={styles.train}>
        <Icon name="railroad" />
      </span>
      <span data-model="seal" className={styles.seal}>
        <Icon name="donation" />
      </span>
      <span data-model="label" className={styles.label} />
    </>
  );
});

/** What moves above the table, and what is heard. The table is ready for the next move throughout. */
export default function Stage({ frames, freshFrom, animate, pace = 'steady', sound = false }: StageProps) {
  const stage = useRef<HTMLDivElement>(null);
  const moving = animate && motionWelcome?.matches === true;
  const events = frames.slice(freshFrom).flatMap(({ events }) => events);

  const begin = useEffectEvent(() => {
    const table = frames.at(-1)?.state;
    if (!table || events.length === 0 || !(moving || sound)) return;
    const cues = cuesOf(events, pace);
    const sounds = cues.map(soundOf).filter((each) => each !== null);
    if (events.some((event) => event.type === 'projectBuilt' && newlyLinked(table, event.city).length > 0))
      sounds.push(['whistle', WHISTLE_MS]);
    // With nothing to watch there is nothing to wait for. A sound that would come twice at once comes once.
    const heard = new Map(
      sounds.map(([name, time]): [string, [Sound, number]] =>
        moving ? [`${name} ${time}`, [name, time]] : [name, [name, 0]],
      ),
    );
    const timers = sound ? [...heard.values()].map(([name, time]) => setTimeout(playSound, time, name)) : [];
    // After the host's own effects, which may pan the map, and before anything is painted.
    queueMicrotask(() => {
      if (moving && stage.current) for (const cue of cues) perform(stage.current, table, cue);
    });

    // Any press finishes whatever is still playing out, and so does the next move.
    const skipping = new AbortController();
    const skip = () => {
      skipping.abort();
      timers.forEach(clearTimeout);
      if (moving)
        for (const animation of document.getAnimations())
          if (animation.effect?.getComputedTiming().iterations === 1) animation.finish();
    };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip, { signal: skipping.signal });
    return () => void (skipping.signal.aborted || skip());
  });
  useLayoutEffect(() => begin(), [frames]);

  return (
    <>
      {moving && (
        <div ref={stage} aria-hidden className={styles.stage}>
          <Models />
        </div>
      )}
      {moving && <Floaters key={frames.length} events={events} />}
    </>
  );
}
