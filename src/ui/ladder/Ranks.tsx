import { t } from '@lingui/core/macro';
import { useId, useState } from 'react';
import { RANKS } from '../../coach/ranks';
import { rungIn } from '../../store/library/ladder';
import type { Row } from '../../store/library/rows';
import type { RungId } from '../../store/library/rungs';
import type { Summaries } from '../../store/library/summaries';
import { Button } from '../kit';
import styles from './ladder.module.css';
import { rankRateWords, rankRuleWords } from './rankWords';
import { RungCard } from './RungCard';

/** The ranks are shown a row at a time, as the levels are, until all are asked for. */
const ROW = 4;

export function Ranks({ rows, kept, current }: { rows: Row[]; kept: Summaries; current: RungId }) {
  const heading = useId();
  const [all, setAll] = useState(false);
  const first = typeof current === 'number' ? current - 1 - ((current - 1) % ROW) : 0;
  // Until Expert is reached the ranks are only named, so that a newcomer's next step stays in view.
  const near = current === 'expert' || typeof current === 'number' ? RANKS.slice(first, first + ROW) : [];
  const shown = all ? RANKS : near;
  return (
    <section aria-labelledby={heading} className={styles.ranks}>
      <header>
        <div>
          <h2 id={heading}>{t`Twelve ranks above Expert`}</h2>
          <p>{t`Each keeps the house rules of the rank below, and adds one or makes one harsher. None is in the printed game, and none is locked.`}</p>
        </div>
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t({ message: 'Show fewer', context: 'ranks' }) : t`Show all the ranks`}
        </Button>
      </header>
      {shown.length > 0 && (
        <ol aria-labelledby={heading} className={styles.ladder}>
          {shown.map((rank) => (
            <RungCard
              key={rank.rank}
              id={rank.rank}
              rung={rungIn(rows, kept, rank.rank)}
              current={rank.rank === current}
            >
              <div className={styles.rule}>
                <p>{rankRuleWords(rank)}</p>
                <p>{rankRateWords(rank)}</p>
              </div>
            </RungCard>
          ))}
        </ol>
      )}
    </section>
  );
}
