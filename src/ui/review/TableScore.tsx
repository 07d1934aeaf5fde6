import { BookOpen } from 'lucide-react';
import { useMemo } from 'react';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { cx, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { GameActions } from '../shell/GameActions';
import { Explained } from './Explained';
import styles from './review.module.css';
import { endingOf, scoredTable } from './scored';
import { useWide } from './useWide';
import { Verdict } from './Verdict';
import { VoiceContext, voiceFor } from './voice';

/** The score on the table: as it stands during play, and as the end screen. It draws only the view. */
export default function TableScore({ record, view }: { record: GameRecord; view: View }) {
  const scored = useMemo(() => scoredTable(view), [view]);
  const ending = endingOf(record, view);
  const wide = useWide();
  const ended = ending !== 'playing';
  const review = ended && record.id && (
    <LinkButton tone="primary" href={ROUTES.review(record.id)}>
      <BookOpen size={16} />
      The full review
    </LinkButton>
  );
  return (
    <VoiceContext value={voiceFor(record)}>
      <div className={cx(styles.stack, styles.tableScore)}>
        <Verdict score={scored.score} ending={ending} heading="h3" />
        {!wide && review}
        <Explained {...scored} />
        {ended && (
          <div className={styles.actions}>
            {wide && review}
            <GameActions record={record} />
          </div>
        )}
      </div>
    </VoiceContext>
  );
}
