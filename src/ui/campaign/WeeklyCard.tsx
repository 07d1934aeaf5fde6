import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { MEASURED_WEEKS } from '../../campaign/measured';
import { seedOfWeek, weeklyChallenge, weekOf } from '../../campaign/weekly';
import { newRecord } from '../../records';
import { setupFingerprint } from '../../records/identity';
import { startWeek } from '../../store/campaign/playing';
import type { GameRow } from '../../store/library/rows';
import { DIFFICULTY_NAMES, signed } from '../../words';
import { Button, Card, LinkButton } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { ROUTES } from '../routes';
import LinkDialog from '../shell/LinkDialog';
import { useToday } from '../shell/useToday';
import styles from './campaign.module.css';
import { StartButton } from './StartButton';

function resultWords({ you: { total: yours }, andrew: { total: his }, result }: GameRow): string {
  if (result === 'resigned') return t`You resigned this week’s challenge.`;
  if (result === 'shared') return t`You shared the victory, with ${yours} each.`;
  return result === 'won' ? t`You won, ${yours} to ${his}.` : t`You lost, ${yours} to ${his}.`;
}

/** `games` are your own, the latest first. */
export function WeeklyCard({ games }: { games: GameRow[] }) {
  const week = weekOf(useToday());
  const [sharing, setSharing] = useState(false);
  const setup = weeklyChallenge(week);
  const print = setupFingerprint(setup);
  const tries = games.filter((row) => row.print === print);
  const playing = tries.find(({ result }) => result === 'playing');
  const firstEnded = tries.findLast(({ result }) => result !== 'playing');
  const level = DIFFICULTY_NAMES[setup.difficulty];
  const { games: weeks, wins } = MEASURED_WEEKS;
  const [least, most] = [signed(MEASURED_WEEKS.least), signed(MEASURED_WEEKS.most)];
  return (
    <Card title={t`Challenge of the week`} className={styles.weekly}>
      <p>{t`One deal at ${level} for everyone, and a new one each Monday.`}</p>
      <HouseRuleList game={setup} />
      {firstEnded && <a href={ROUTES.review(firstEnded.id)}>{resultWords(firstEnded)}</a>}
      <div className={styles.ways}>
        {playing ? (
          <LinkButton href={ROUTES.game(playing.id)}>{t`Continue playing`}</LinkButton>
        ) : (
          <StartButton start={() => startWeek(week)}>
            {firstEnded ? t`Play it again, as an assisted game` : t`Play the challenge`}
          </StartButton>
        )}
        <Button onClick={() => setSharing(true)}>{t`Send it to a friend`}</Button>
      </div>
      <small>{t`The coach won ${wins} of ${weeks} such challenges, with leads from ${least} to ${most} VP.`}</small>
      {sharing && (
        <LinkDialog
          kind="deal"
          record={newRecord(setup, { seed: seedOfWeek(week) })}
          onClose={() => setSharing(false)}
        />
      )}
    </Card>
  );
}
