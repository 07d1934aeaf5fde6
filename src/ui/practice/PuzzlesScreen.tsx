import { t } from '@lingui/core/macro';
import { DRILLS } from '../../coach/puzzles/drills';
import { Notice } from '../shell/Notice';
import { DrillScreen } from './DrillScreen';
import { PuzzleHall } from './PuzzleHall';
import { DailyPuzzle, PuzzleRun } from './PuzzleRun';
import { isGroup } from './puzzles';
import { DueRetries, ReviewRetries } from './Retries';

/** Everything under `#/puzzles`. `parts` is the rest of the address. */
export default function PuzzlesScreen({ parts: [first, second, third] }: { parts: string[] }) {
  const drill = DRILLS.find((each) => each === second);
  if (!first) return <PuzzleHall />;
  if (first === 'daily') return <DailyPuzzle />;
  if (first === 'mistakes') return <DueRetries />;
  if (first === 'retry') return <ReviewRetries round={Number(second)} id={third} />;
  if (first === 'drill' && drill) return <DrillScreen drill={drill} />;
  if (isGroup(first)) return <PuzzleRun group={first} id={second} />;
  return (
    <Notice
      title={t`No such puzzles`}
      text={t`This address is cut off, or is from a later release of Carnegie Solo.`}
    />
  );
}
