import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { lessonOf, type Mistake } from '../../../coach/lessons/mistakes';
import { replayChecked, type GameRecord } from '../../../records';
import { gameFingerprint } from '../../../store/practice/keptReviews';
import { noteLookedUp, noteReturn } from '../../../store/practice/retries';
import { gameBefore } from '../../../store/practice/reviews';
import { roundName } from '../../../words';
import { adviceWords } from '../../../words/practice/lessons';
import { Button } from '../../kit';
import { Attempts } from '../Attempts';
import type { Onward } from '../examiner';
import { unsaved } from '../puzzles';
import styles from './retry.module.css';
import { RetryBrief } from './RetryBrief';
import { retryExaminer } from './retryExaminer';
import { useRetryStanding } from './useRetryStanding';

interface Props {
  game: GameRecord;
  mistake: Mistake;
  /** Its lesson was just on screen in the review, so that a try today proves nothing. */
  justRead?: boolean;
  note?: string;
  home: string;
  onward: Onward;
}

/** One mistake to put right. It opens with the lesson's idea, and gives the moves when they are asked for. */
export function Retry({ game, mistake, justRead, note, ...rest }: Props) {
  const { record, key, start, advice } = useMemo(() => {
    const record = gameBefore(game, mistake);
    const start = replayChecked(record).state;
    return {
      record,
      key: gameFingerprint(record),
      start,
      advice: adviceWords(start, lessonOf(start, mistake)),
    };
  }, [game, mistake]);
  const [briefing, setBriefing] = useState(true);
  const [askedForMoves, setAskedForMoves] = useState(false);
  const { standing, counts } = useRetryStanding(key);
  const knowsMoves = justRead || askedForMoves;
  useEffect(() => {
    if (counts && knowsMoves) noteLookedUp(key).catch(unsaved);
  }, [counts, knowsMoves, key]);

  const noteTry = (right: boolean) => counts && !knowsMoves && void noteReturn(key, right).catch(unsaved);
  const goal = (
    <div className={styles.idea}>
      <Button onClick={() => setBriefing(true)}>
        {t({ message: 'Lesson', comment: 'A button that shows the lesson again.' })}
      </Button>
      <b>{askedForMoves ? advice.steps.join(' ') : advice.idea}</b>
    </div>
  );
  return (
    <>
      <Attempts
        {...rest}
        title={t`Find a better turn`}
        goal={goal}
        standing={standing}
        record={record}
        examiner={retryExaminer(start, mistake, advice, askedForMoves)}
        onTried={noteTry}
      />
      {briefing && (
        <RetryBrief
          title={note ?? roundName(start.round)}
          start={start}
          mistake={mistake}
          advice={advice}
          standing={standing}
          showsChanges={askedForMoves}
          onAskForChanges={() => setAskedForMoves(true)}
          onClose={() => setBriefing(false)}
        />
      )}
    </>
  );
}
