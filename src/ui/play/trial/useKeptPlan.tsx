import { useMemo, type ReactNode } from 'react';
import { useGame } from '../../../store/game/inPlay';
import { followsFrom, stepsOf, stepsToMake, type KeptStep } from '../../../store/game/keptPlan';
import { lazyPart } from '../../shell/lazyPart';

const PlanPanel = lazyPart(() => import('./PlanPanel'));

/** The panel of the plan that you kept, for as long as it has steps left. */
export function useKeptPlan(): ReactNode {
  const frames = useGame((game) => game.frames);
  const keep = useGame((game) => game.keep);
  const plan = useGame(({ plan, record }) => (plan && record && followsFrom(plan, record) ? plan : null));
  const steps = useMemo(() => {
    const { record } = useGame.getState();
    return plan && record ? stepsOf(plan, record) : [];
  }, [plan]);
  const left = useMemo(() => {
    const wanted = steps.filter((_, index) => !plan?.skipped.includes(index));
    const [next, ...later] = plan ? stepsToMake(wanted, frames.slice(plan.after)) : [];
    return next && ([next, ...later] as const);
  }, [plan, steps, frames]);
  if (!plan || !left) return null;

  const skip = (step: KeptStep) => keep({ ...plan, skipped: [...plan.skipped, steps.indexOf(step)] });
  return <PlanPanel left={left} frames={frames} onSkip={skip} onClose={() => keep(null)} />;
}
