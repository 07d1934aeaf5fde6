import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { nextStep } from '../../store/library/nextStep';
import type { Row } from '../../store/library/rows';
import { summaries } from '../../store/library/summaries';
import { Icon } from '../kit';
import { useCollection } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';
import { chooseRung } from './chooseRung';
import { useStanding } from './useStanding';
import { stepWords } from './words';

interface Props {
  rows: readonly Row[];
  /** The id of a game whose result is on the screen. */
  shown?: string;
  /** Drawn until your practice has been read. */
  meanwhile?: ReactNode;
}

/** What to do next, as one line that leads there. */
export default function NextStepLink({ rows, shown, meanwhile }: Props) {
  const kept = useCollection(summaries);
  const standing = useStanding();
  const today = useToday();
  if (!kept || !standing) return meanwhile;
  const { text, href, rung } = stepWords(nextStep(rows, kept, { ...standing, shown }, today));
  return (
    <a href={href} onClick={() => rung && chooseRung(rung)}>
      <b>{t({ message: 'Next', context: 'heads the one thing most worth doing now' })}</b> <span>{text}</span>
      <Icon name="arrow" />
    </a>
  );
}
