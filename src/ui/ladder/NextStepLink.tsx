import { t } from '@lingui/core/macro';
import { nextStep } from '../../store/library/nextStep';
import type { Row } from '../../store/library/rows';
import { summaries } from '../../store/library/summaries';
import { Icon } from '../kit';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import { chooseRung } from './chooseRung';
import { useStanding } from './useStanding';
import { stepWords } from './words';

/** What to do next, as one line that leads there. `shown` is the id of a game whose result is on the screen. */
export default function NextStepLink({ rows, shown }: { rows: readonly Row[]; shown?: string }) {
  const kept = useCollection(summaries);
  const standing = useStanding();
  const today = useToday();
  if (!kept || !standing) return null;
  const { text, href, rung } = stepWords(nextStep(rows, kept, { ...standing, shown }, today));
  return (
    <a href={href} onClick={() => rung && chooseRung(rung)}>
      <b>{t({ message: 'Next', context: 'heads the one thing most worth doing now' })}</b> <span>{text}</span>
      <Icon name="arrow" />
    </a>
  );
}
