import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Par } from '../../../coach';
import { storyOf } from '../../../coach/story';
import type { GameRecord } from '../../../records';
import { gapWords, habitWords } from '../../../words/story';
import { HABIT_NAMES } from '../../../words/storyHabits';
import { Fold } from '../Fold';
import { useVoice } from '../voice';
import { EconomyChart } from './EconomyChart';
import styles from './story.module.css';

/** Why par scored more, in three sentences at most. The game must have been played to the end. */
export function StoryCard({ record, par }: { record: GameRecord; par: Par }) {
  const voice = useVoice();
  const story = useMemo(() => storyOf(record, par.moves), [record, par]);
  return (
    <div className={styles.story}>
      <p>{gapWords(story, voice)}</p>
      {story.habits.length > 0 && (
        <ol aria-label={t`The habits that cost most`}>
          {story.habits.map(({ habit }) => (
            <li key={habit}>
              <b>{HABIT_NAMES[habit]}</b>
              <p>{habitWords(habit, story, voice)}</p>
            </li>
          ))}
        </ol>
      )}
      <Fold title={t`The two games, round by round`}>
        <EconomyChart {...story.economies} />
      </Fold>
    </div>
  );
}
