import { t } from '@lingui/core/macro';
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Telescope,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import type { Frame } from '../../store/game/frames';
import { roundName } from '../../words';
import { Button } from '../kit';
import styles from './replay.module.css';
import { roundStarts } from './rounds';
import { Slider } from './Slider';

interface Props {
  frames: readonly Frame[];
  /** How many moves have been made. */
  at: number;
  onMove(at: number): void;
  /** The moves to mark on the slider. */
  marks: readonly number[];
  /** There is none once the game is over. */
  onTryOut?(): void;
  coaching: ReactNode;
}

interface Step {
  key: string;
  label: string;
  /** The label with its key. */
  tip: string;
  Icon: LucideIcon;
  to: number;
}

/** Buttons, a slider and keys that go through a game by move or by round. */
export function ReplayControls({ frames, at, marks, onMove, onTryOut, coaching }: Props) {
  const ref = useRef<HTMLElement>(null);
  const end = frames.length - 1;
  const rounds = useMemo(() => roundStarts(frames), [frames]);
  // A step that passed by itself goes with the move before it, as in undo.
  const moves = useMemo(() => [...frames.keys()].filter((index) => !frames[index + 1]?.automatic), [frames]);
  const before = (stops: number[]) => stops.findLast((stop) => stop < at) ?? 0;
  const after = (stops: number[]) => stops.find((stop) => stop > at) ?? end;
  const steps: Step[] = [
    {
      key: 'PageUp',
      label: t`Previous round`,
      tip: t`Previous round (Page Up)`,
      Icon: ChevronFirst,
      to: before(rounds),
    },
    {
      key: 'ArrowLeft',
      label: t`Previous move`,
      tip: t`Previous move (Left)`,
      Icon: ChevronLeft,
      to: before(moves),
    },
    {
      key: 'ArrowRight',
      label: t`Next move`,
      tip: t`Next move (Right)`,
      Icon: ChevronRight,
      to: after(moves),
    },
    {
      key: 'PageDown',
      label: t`Next round`,
      tip: t`Next round (Page Down)`,
      Icon: ChevronLast,
      to: after(rounds),
    },
  ];
  const round = roundName(frames[at]?.state.round ?? 0);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const covered = [...document.querySelectorAll('dialog[open]')].some(
      (open) => !open.contains(ref.current),
    );
    // The map and the log take these keys to scroll.
    const scrolling = (event.target as Element).matches?.(':is(main, aside) [tabindex="0"]:not(button)');
    if (covered || scrolling || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === 't' && !event.repeat) return onTryOut?.();
    const to = { Home: 0, End: end }[event.key] ?? steps.find(({ key }) => key === event.key)?.to;
    if (to === undefined) return;
    event.preventDefault();
    onMove(to);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <footer ref={ref} className={styles.controls}>
      <div className={styles.scrub}>
        <div className={styles.rail}>
          {marks.map((mark) => (
            <i key={mark} data-mistake style={{ left: `calc(12px + (100% - 24px) * ${mark / end})` }} />
          ))}
          <Slider
            label={t({ message: 'Move', context: 'a slider through the moves of a game' })}
            value={at}
            max={end}
            text={t`Move ${at} of ${end}, ${round}`}
            onChange={onMove}
          />
        </div>
        <span aria-hidden>
          {at} / {end}
        </span>
      </div>
      {steps.map(({ key, label, tip, Icon, to }) => (
        <Button
          key={key}
          tone="bar"
          aria-label={label}
          title={tip}
          aria-keyshortcuts={key}
          aria-disabled={to === at}
          onClick={() => onMove(to)}
        >
          <Icon size={20} />
        </Button>
      ))}
      <Button tone="primary" aria-keyshortcuts="T" disabled={!onTryOut} onClick={onTryOut}>
        <Telescope size={16} /> {t`Try it out`}
      </Button>
      {coaching && <div className={styles.coaching}>{coaching}</div>}
    </footer>
  );
}
