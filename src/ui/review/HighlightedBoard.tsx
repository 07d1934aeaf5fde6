import { useEffect, useId, useRef, type ComponentType } from 'react';
import { keyOf, type BoardTarget, type Table } from '../../engine';
import {
  BoardSurface,
  Company,
  Donations,
  MapBoard,
  Supply,
  Tabs,
  Tip,
  Tracks,
  useInspection,
} from '../board';
import { cx } from '../kit';
import styles from './board.module.css';
import { ChoiceTile, HisTiles, Piles, VpTrack } from './OffBoardPieces';

const PARTS = {
  map: () => <MapBoard className={styles.map} />,
  wholeMap: () => <MapBoard whole className={styles.wholeMap} />,
  company: () => <Company className={styles.company} />,
  tabs: () => (
    <div className={styles.strips}>
      <Tabs />
    </div>
  ),
  tracks: () => (
    <div className={styles.strips}>
      <Tracks />
    </div>
  ),
  donations: () => (
    <div className={styles.strips}>
      <Donations />
    </div>
  ),
  supply: () => (
    <div className={styles.strips}>
      <Supply />
    </div>
  ),
  piles: Piles,
  tiles: HisTiles,
  choiceTile: ChoiceTile,
  vpTrack: VpTrack,
} satisfies Record<string, ComponentType>;

export type BoardPart = keyof typeof PARTS;

const HOMES: Partial<Record<BoardTarget[0], BoardPart>> = {
  site: 'map',
  room: 'company',
  station: 'company',
  tab: 'tabs',
  track: 'tracks',
  donation: 'donations',
  pile: 'piles',
  tile: 'tiles',
  choiceTile: 'choiceTile',
};

/** On a narrow screen the map pans, so bring its highlighted sites to the middle. */
function centreLit(board: HTMLElement): void {
  const sites = [...board.querySelectorAll('[data-city] [data-highlighted]')];
  const viewport = sites[0]?.closest('[tabindex="0"][role="group"]');
  if (!viewport) return;
  const middles = sites.map((site) => site.getBoundingClientRect().x).sort((a, b) => a - b);
  const frame = viewport.getBoundingClientRect();
  viewport.scrollLeft += (middles[middles.length >> 1] ?? 0) - frame.x - frame.width / 2;
}

/** A page can hold several boards, and lie over the table. Each shows the tip for its own pieces alone. */
function OwnTip({ board }: { board: string }) {
  const own = useInspection(({ inspected }) => inspected?.element.closest('figure')?.id === board);
  return (
    own && (
      // The table's tip would take a press on this one as a press elsewhere, and close both.
      <div className={styles.tip} onPointerDown={(event) => event.stopPropagation()}>
        <Tip />
      </div>
    )
  );
}

interface Props {
  table: Table;
  pieces: readonly BoardTarget[];
  /** What to draw when no piece is highlighted. */
  otherwise?: BoardPart;
  /** What to draw, whatever is highlighted. */
  only?: readonly BoardPart[];
  caption?: string;
  className?: string;
}

/** The parts of the table that hold some pieces, with those pieces highlighted. */
export function HighlightedBoard({ table, pieces, otherwise, only, caption, className }: Props) {
  const ref = useRef<HTMLElement>(null);
  const id = useId();
  const keys = pieces.map(keyOf).join(' ');
  useEffect(() => {
    const board = ref.current;
    if (!board) return;
    // An observer, so that this follows the map's own first centring.
    const sizes = new ResizeObserver(() => centreLit(board));
    sizes.observe(board);
    return () => sizes.disconnect();
  }, [keys]);

  const parts = new Set(only ?? pieces.flatMap(([kind]) => HOMES[kind] ?? []));
  if (parts.size === 0 && otherwise) parts.add(otherwise);
  if (parts.size === 0) return null;
  return (
    <figure ref={ref} id={id} className={cx(styles.board, className)}>
      {caption && <figcaption aria-live="polite">{caption}</figcaption>}
      <BoardSurface table={table} highlighted={pieces}>
        {[...parts].map((name) => {
          const Part = PARTS[name];
          return <Part key={name} />;
        })}
        <OwnTip board={id} />
      </BoardSurface>
    </figure>
  );
}
