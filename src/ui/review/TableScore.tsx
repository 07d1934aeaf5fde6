import { t } from '@lingui/core/macro';
import { BookOpen } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { useGame } from '../../store/game/inPlay';
import { useSettings } from '../../store/settings';
import { usualWords } from '../../words/practice/review';
import { voiceOf } from '../../words/voice';
import { cx, LinkButton } from '../kit';
import { Earned } from '../ladder/Earned';
import { ROUTES } from '../routes';
import { GameActions } from '../shell/GameActions';
import { lazyPart } from '../shell/lazyPart';
import { Awaited } from './Awaited';
import { CountUp } from './CountUp';
import { Explained } from './Explained';
import styles from './review.module.css';
import { gameEndingOf, scoredTable } from './scored';
import { useWide } from './useWide';
import { VerdictBanner } from './VerdictBanner';
import { VoiceContext } from './voice';

const ChapterEnd = lazyPart(() => import('../campaign/ChapterEnd'), <Awaited />);

/** Each game is counted up once, however often its score is opened. */
const counted = new WeakSet<object>();

/** Only a last move that has just been made is counted up, and only for those who want motion. */
function wantsCounting(record: GameRecord, view: View): boolean {
  const justPlayed = Number.isFinite(useGame.getState().freshFrom);
  if (view.step !== 'over' || !justPlayed || counted.has(record.moves)) return false;
  return useSettings.getState().animate && matchMedia('(prefers-reduced-motion: no-preference)').matches;
}

/** The score on the table: as it stands during play, and as the end screen. It draws only the view. */
export default function TableScore({ record, view }: { record: GameRecord; view: View }) {
  const scored = useMemo(() => scoredTable(view), [view]);
  const ending = gameEndingOf(record, view);
  const wide = useWide();
  const ended = ending !== 'playing';
  const voice = voiceOf(record);
  const [counting, setCounting] = useState(() => wantsCounting(record, view));
  const finishCount = useCallback(() => setCounting(false), []);
  useEffect(() => {
    if (!ended) return;
    counted.add(record.moves);
    // If it cannot load here, the review's own screen starts it.
    import('../../store/practice/reviews')
      .then(({ reviewByItself }) => reviewByItself(record))
      .catch(() => {});
  }, [ended, record]);
  if (counting) return <CountUp score={scored.score} onDone={finishCount} />;

  const { you, andrew } = scored.score;
  const review = ended && record.id && (
    <LinkButton tone="primary" href={ROUTES.review(record.id)}>
      <BookOpen size={16} />
      {t`The full review`}
    </LinkButton>
  );
  return (
    <VoiceContext value={voice}>
      <div className={cx(styles.stack, styles.tableScore)}>
        <VerdictBanner score={scored.score} ending={ending} heading="h3">
          {!ended && <p>{usualWords(view, you.total - andrew.total, voice)}</p>}
        </VerdictBanner>
        {ended && (
          <Earned record={record} meanwhile={<Awaited />}>
            {record.chapter && <ChapterEnd record={record} view={view} />}
          </Earned>
        )}
        {!wide && review}
        <Explained {...scored} game={record} />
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
