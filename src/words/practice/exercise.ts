/** What a puzzle or a retry asks, and what it says of a try. */
import { t } from '@lingui/core/macro';
import type { Drill } from '../../coach/puzzles/drills';
import type { Exercise, Mark } from '../../coach/puzzles/marking';
import type { Hardness, PuzzleKind } from '../../coach/puzzles/puzzle';
import { dayWords } from '../format';

export const KIND_NAMES: Record<PuzzleKind, string> = {
  action: 'Choose the action',
  turn: 'Play the best turn',
  finish: 'Win in round 20',
};

export const KIND_LINES: Record<PuzzleKind, string> = {
  action: 'Four rows, and the tempting one is wrong.',
  turn: 'His card is up. Make the most of yours.',
  finish: 'One turn left, scored exactly.',
};

export const HARDNESS_NAMES: Record<Hardness, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const DRILL_WORDS: Record<Drill, { name: string; line: string }> = {
  network: { name: 'What does this network score?', line: 'Find the link, then its slowest region.' },
  slide: { name: 'Where does Andrew’s card stop?', line: 'Count all that he cannot do.' },
};

export function goalWords({ kind, cost, start }: Exercise): string {
  const vp = Math.round(cost);
  switch (kind) {
    case 'action':
      return `The tempting one costs about ${vp} VP by the end of the game.`;
    case 'turn':
      return `Play to the end of the round. The tempting way costs about ${vp} VP by the end of the game.`;
    case 'finish':
      return 'Play to the end of the round, and finish ahead of Andrew.';
    case 'retry':
      return start.step === 'choice'
        ? `There are about ${vp} VP to recover. Choose the action, then play the round to its end.`
        : `There are about ${vp} VP to recover. Play ${start.round ? 'the round' : 'the setup'} to its end.`;
  }
}

export const shownWords = ({ kind, cost }: Exercise): string =>
  kind === 'finish'
    ? `The answer wins, and scores ${cost} VP more than the tempting play.`
    : `${kind === 'retry' ? 'The coach’s turn' : 'The answer'} is worth about ${Math.round(cost)} VP more by the end.`;

function finishWords({ result, cost, lead = 0 }: Mark): string {
  if (result === 'failed')
    return lead === 0 ? 'A tie, and there is a win to find.' : `Andrew wins by ${-lead}.`;
  if (result === 'beaten') return `You win by ${lead}, which beats the answer by ${-cost}.`;
  return cost > 0 ? `You win by ${lead}. The answer wins by ${lead + cost}.` : `You win by ${lead}.`;
}

function retryWords(exercise: Exercise, { result, cost }: Mark): string {
  const stake = Math.round(exercise.cost);
  const recovered = Math.min(stake, Math.round(exercise.cost - cost));
  if (result === 'beaten')
    return `You recovered all ${stake} VP, and beat the coach by ${Math.round(-cost)}.`;
  if (result === 'passed')
    return recovered === stake
      ? `You recovered all ${stake} VP.`
      : `You recovered ${Math.max(0, recovered)} of ${stake} VP, and the rest is too close to call.`;
  if (recovered > 0) return `You recovered ${recovered} of ${stake} VP. There is more to find.`;
  return `You recovered none of the ${stake} VP: this costs about ${Math.round(cost)}.`;
}

export function markWords(exercise: Exercise, mark: Mark): string {
  if (exercise.kind === 'finish') return finishWords(mark);
  if (exercise.kind === 'retry') return retryWords(exercise, mark);
  const vp = Math.round(Math.abs(mark.cost));
  if (mark.result === 'failed') return `Not yet: that gives up about ${vp} VP.`;
  if (mark.result === 'beaten') return `Solved, and you beat the answer by about ${vp} VP.`;
  return mark.cost === 0 ? 'Solved. That is the answer.' : 'Solved. That is as good as the answer.';
}

export function uncountedWords(countsAgainOn: string): string {
  const date = dayWords(countsAgainOn, { day: 'numeric', month: 'long' });
  return t`You have seen the answer, so a try does not count until ${date}.`;
}
