/** The verdict on a try at a lesson. */
import { plural, t } from '@lingui/core/macro';
import { recoveredIn, type Mistake } from '../../coach/lessons/mistakes';
import { progressOn, type Progress, type RetryMark } from '../../coach/lessons/retry';
import type { GameState, Move } from '../../engine';
import { stepWords } from './changes';

export interface RetryWords {
  verdict: string;
  /** The lesson's steps that the try took. */
  mended: string[];
  /** Steps from the try to the lesson's turn: those that the lesson names, and those that undo other departures. */
  missing: string[];
  strayed: string[];
}

function creditWords({ result, recovered }: RetryMark, mistake: Mistake): string {
  const [vp, claimed] = [Math.round(recovered), Math.round(recoveredIn(mistake))];
  if (result === 'failed') {
    const lost = -vp;
    return lost > 1
      ? t`That does about ${lost} VP worse than the turn in the game.`
      : t`That recovers nothing yet.`;
  }
  if (vp > claimed) return t`You recovered about ${vp} VP, more than the lesson’s ${claimed}.`;
  return vp === claimed
    ? t`You recovered all of the lesson’s ${claimed} VP.`
    : t`You recovered about ${vp} of the lesson’s ${claimed} VP.`;
}

function progressWords({ result }: RetryMark, { mended, missing, strayed }: Progress): string[] {
  if (result === 'passed') return missing.length > 0 ? [t`You found another way, and it works.`] : [];
  if (missing.length === 0)
    return strayed.length > 0
      ? [t`You mended all that the lesson names, but changed something else for the worse.`]
      : [];
  const [made, left] = [mended.length, missing.length];
  const stillMissing = plural(left, {
    one: 'One change is still missing.',
    other: '# changes are still missing.',
  });
  if (made === 0) return [stillMissing];
  const action = mended[0]?.better?.move.type === 'chooseAction';
  return [
    action
      ? t`The action is now right.`
      : plural(made, { one: 'You mended one thing.', other: 'You mended # things.' }),
    stillMissing,
    ...(result === 'failed' ? [t`They pay only together.`] : []),
  ];
}

export function retryWords(
  start: GameState,
  mistake: Mistake,
  moves: readonly Move[],
  mark: RetryMark,
): RetryWords {
  const progress = progressOn(start, mistake, moves);
  const passed = mark.result === 'passed';
  return {
    verdict: [creditWords(mark, mistake), ...progressWords(mark, progress)].join(' '),
    mended: stepWords(progress.mended),
    missing: passed ? [] : stepWords(progress.missing),
    strayed: passed ? [] : stepWords(progress.strayed),
  };
}
