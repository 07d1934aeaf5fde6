import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { lessonOf, type Mistake } from '../../../coach/lessons/mistakes';
import { replayChecked, type GameRecord } from '../../../records';
import { gameFingerprint } from '../../../store/practice/keptReviews';
import { noteLookedUp, noteReturn } from '../../../store/practice/retries';
import { gameBefore } from '../../../store/practice/reviews';
import { roundName } from '../../../words';
import { adviceWords } from '../../../words/practice/lessons';
import { Attempts } from '../Attempts';
import type { Onward } from '../examiner';
import { unsaved } from '../puzzles';
import { retryExaminer } from './retryExaminer';
import { RetryGoal, type Aid } from './RetryGoal';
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
  const [aid, setAid] = useState<Aid>();
  const [askedForMoves, setAskedForMoves] = useState(false);
  const { standing, counts } = useRetryStanding(key);
  const knowsMoves = justRead || askedForMoves;
  useEffect(() => {
    if (counts && knowsMoves) noteLookedUp(key).catch(unsaved);
  }, [counts, knowsMoves, key]);

  function showAid(next: Aid | undefined) {
    setAid(next);
    if (next === 'changes') setAskedForMoves(true);
  }
  const noteTry = (right: boolean) => counts && !knowsMoves && void noteReturn(key, right).catch(unsaved);
  return (
    <Attempts
      {...rest}
      title={t`Find a better turn`}
      note={note ?? roundName(start.round)}
      goal={<RetryGoal start={start} mistake={mistake} advice={advice} aid={aid} onAid={showAid} />}
      standing={standing}
      record={record}
      examiner={retryExaminer(start, mistake, advice, askedForMoves)}
      onTried={noteTry}
    />
  );
}
