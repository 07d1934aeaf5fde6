import { useMemo, useState, type ReactNode } from 'react';
import type { Frame } from '../../../store/game/frames';
import { useGame } from '../../../store/game/inPlay';
import { stepsToMake, type KeptStep } from '../../../store/game/keptPlan';
import { lazyPart } from '../../shell/lazyPart';

const PlanPanel = lazyPart(() => import('./PlanPanel'));

interface Kept {
  steps: readonly KeptStep[];
  /** The real position that it was tried from. Undoing past that drops it. */
  from: Frame | undefined;
}

/** The panel of the plan that you kept, for as long as it has steps left, and the way to keep one. */
export function useKeptPlan(): { panel: ReactNode; keep(steps: readonly KeptStep[]): void } {
  const frames = useGame((game) => game.frames);
  const [kept, setKept] = useState<Kept | null>(null);
  const left = useMemo(() => {
    const start = kept?.from ? frames.indexOf(kept.from) : -1;
    const [next, ...later] = kept && start >= 0 ? stepsToMake(kept.steps, frames.slice(start)) : [];
    return next && ([next, ...later] as const);
  }, [kept, frames]);

  const skip = (step: KeptStep) =>
    setKept((now) => now && { ...now, steps: now.steps.filter((each) => each !== step) });
  return {
    panel: left && <PlanPanel left={left} frames={frames} onSkip={skip} onClose={() => setKept(null)} />,
    keep: (steps) => setKept({ steps, from: frames.at(-1) }),
  };
}
