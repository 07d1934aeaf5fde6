import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { chapterOf } from '../../campaign/chapters';
import { goalsAt } from '../../campaign/stars';
import { must, type View } from '../../engine';
import type { GameRecord } from '../../records';
import { canEarnStars, keepStars, starsEarned, startChapter } from '../../store/campaign/playing';
import { signed } from '../../words';
import { chapterWords } from '../../words/campaign/chapters';
import { nearnessWords, starWords } from '../../words/campaign/goals';
import { Button, Dialog } from '../kit';
import { GoalList } from './GoalList';
import { StarMark } from './Stars';
import { StartButton } from './StartButton';
import styles from './stars.module.css';

interface Props {
  record: GameRecord;
  view: View;
  /** The position is a trial's, which earns nothing and rules nothing out. */
  inTrial?: boolean;
}

/** On the table: how near the chapter's feat is, and all three goals at a press. */
export default function Goals({ record, view, inTrial }: Props) {
  const [open, setOpen] = useState(false);
  useEffect(() => void (inTrial || keepStars(record, view)), [record, view, inTrial]);
  const chapter = chapterOf(record.chapter);
  const goals = useMemo(() => chapter && goalsAt(chapter, view), [chapter, view]);
  if (!chapter || !goals) return null;

  const feat = must(
    goals.find(({ star }) => star === 'feat'),
    'feat',
  );
  const [goal, nearness] = [starWords(chapter, 'feat'), nearnessWords(feat)];
  const { title, lesson } = chapterWords(chapter.id);
  return (
    <>
      <Button
        tone="bar"
        aria-label={t`Goals. ${goal}: ${nearness}`}
        className={styles.chip}
        onClick={() => setOpen(true)}
      >
        <StarMark filled={feat.have >= feat.need} />
        {feat.outOfReach ? nearness : `${signed(feat.have, 'negative')}/${feat.need}`}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className={styles.stack}>
            <p>{lesson}</p>
            <GoalList chapter={chapter} earned={inTrial ? [] : starsEarned(record, view)} goals={goals} />
            {feat.outOfReach && !inTrial && view.step !== 'over' && (
              <div className={styles.ways}>
                <p>{t`The sites and projects that are left no longer allow the second star.`}</p>
                <StartButton start={() => startChapter(chapter)}>{t`Try the chapter again`}</StartButton>
              </div>
            )}
            <p className={styles.note}>
              {canEarnStars(record)
                ? t`The figures are as if the game ended now. A hint, or going back past a card, gives up this try’s stars.`
                : t`This game earns no stars. They are for your own games, played without help.`}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
