import { nextStep } from '../../store/library/ladder';
import type { Row } from '../../store/library/rows';
import { summaries } from '../../store/library/summaries';
import { useSettings } from '../../store/settings';
import { Icon } from '../kit';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import { useStanding } from './useStanding';
import { stepWords } from './words';

/** What to do next, as one line that leads there. */
export default function NextStepLink({ rows }: { rows: readonly Row[] }) {
  const kept = useCollection(summaries);
  const standing = useStanding();
  const today = useToday();
  const set = useSettings((settings) => settings.set);
  if (!kept || !standing) return null;
  const { text, href, level } = stepWords(nextStep(rows, kept, standing, today));
  return (
    <a href={href} onClick={() => level && set({ difficulty: level })}>
      <b>Next</b> <span>{text}</span>
      <Icon name="arrow" />
    </a>
  );
}
