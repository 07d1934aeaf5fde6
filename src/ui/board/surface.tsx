/** What a host hands to the board, and how it reaches the parts. */
import { createContext, use, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import {
  editionOf,
  keyOf,
  must,
  type BoardTarget,
  type CityId,
  type GameEvent,
  type Table,
  type Target,
} from '../../engine';
import { pieceName } from '../../words/table';
import { YOU, type Voice } from '../../words/voice';
import { useHelpEdition } from '../kit';
import { keepingLast } from './memo';
import { createOffers, OffersContext, type OnOffer, type Touchable } from './touch/offers';

/** What a plan, a review or a forecast draws on the board, beyond the highlight. */
export interface Marks {
  /** The pieces of each step of a plan. They bear its number, from 1. */
  numbered?: readonly (readonly Target[])[];
  /** Each is drawn while both of its ends are in view. */
  arrows?: readonly (readonly [from: Target, to: Target])[];
  dimmed?: readonly Target[];
  /** What Andrew could take. */
  threatened?: readonly Target[];
  /** Cities whose railways to each other are traced on the map. */
  route?: readonly CityId[];
}

/** What every piece shows, whatever its kind. It is plain data, so that an unchanged piece is not redrawn. */
export interface PieceState {
  target: BoardTarget;
  key: string;
  label: string;
  highlighted: boolean;
  /** The steps of a plan that touch it: "1", "2·4". */
  steps: string | undefined;
  dimmed: boolean;
  threatened: boolean;
}

export interface Surface {
  table: Table;
  recent: readonly GameEvent[];
  /** Keys of the highlighted pieces. */
  highlighted: ReadonlySet<string>;
  marks: Marks;
  voice: Voice;
  /** The host takes touches. */
  playable: boolean;
  /** The same object for as long as what any piece may show stays the same: the figures, the marks and the voice. */
  common: object;
  pieceAt(target: BoardTarget): PieceState;
}

export const SurfaceContext = createContext<Surface | null>(null);

/** For what surrounds the parts. A piece is handed its own data instead: with this, it would be redrawn by every move. */
export const useSurface = (): Surface => must(use(SurfaceContext), 'table');

const NONE: readonly never[] = [];
const NO_MARKS: Marks = {};

const keySet = (targets: readonly Target[] = NONE) => new Set(targets.map(keyOf));

function stepsByKey(numbered: Marks['numbered'] = NONE): Map<string, string> {
  const steps = new Map<string, string>();
  numbered.forEach((targets, index) => {
    for (const key of keySet(targets)) steps.set(key, [steps.get(key) ?? [], index + 1].flat().join('·'));
  });
  return steps;
}

export interface SurfaceProps {
  table: Table;
  /** This round's events so far, which mark what Andrew has just done. */
  recent?: readonly GameEvent[];
  /** What a hint or a score item points at. */
  highlighted?: readonly Target[];
  marks?: Marks;
  /** Whose game it is, when it is not the viewer's own. */
  voice?: Voice;
  touchable?: Touchable;
  onTouch?: OnOffer['onTouch'];
}

/** What the pieces show, and what is on offer. Only `table` is needed to look. */
export function useSurfaceOf({
  table,
  recent = NONE,
  highlighted: targets = NONE,
  marks = NO_MARKS,
  voice = YOU,
  touchable,
  onTouch,
}: SurfaceProps) {
  const playable = touchable !== undefined;
  const [commonTo] = useState(() =>
    keepingLast<unknown[], object>(
      (...shown) => shown,
      () => ({}),
    ),
  );
  const surface = useMemo((): Surface => {
    const [highlighted, dimmed, threatened] = [
      keySet(targets),
      keySet(marks.dimmed),
      keySet(marks.threatened),
    ];
    const steps = stepsByKey(marks.numbered);
    function pieceAt(target: BoardTarget): PieceState {
      const key = keyOf(target);
      return {
        target,
        key,
        label: pieceName(table, target),
        highlighted: highlighted.has(key),
        steps: steps.get(key),
        dimmed: dimmed.has(key),
        threatened: threatened.has(key),
      };
    }
    return {
      table,
      recent,
      highlighted,
      marks,
      voice,
      playable,
      common: commonTo(editionOf(table), table.source, targets, marks, voice, playable),
      pieceAt,
    };
  }, [table, recent, targets, marks, voice, playable, commonTo]);

  const [offers] = useState(() => createOffers({ table, touchable, onTouch }));
  useLayoutEffect(() => offers.setState({ table, touchable, onTouch }));
  useHelpEdition(editionOf(table));
  return [surface, offers] as const;
}

/** Gives a position to the single parts inside it. */
export function BoardSurface({ children, ...props }: SurfaceProps & { children: ReactNode }) {
  const [surface, offers] = useSurfaceOf(props);
  return (
    <SurfaceContext value={surface}>
      <OffersContext value={offers}>{children}</OffersContext>
    </SurfaceContext>
  );
}
