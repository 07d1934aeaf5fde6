/** What a puzzle asks, and what it says of a try. */
import { t } from '@lingui/core/macro';
import type { Drill } from '../../coach/puzzles/drills';
import type { Exercise, Mark } from '../../coach/puzzles/marking';
import { isScoredExactly, LAST_OPENING_ROUND, type PuzzleKind } from '../../coach/puzzles/puzzle';
import type { Hardness } from '../../coach/puzzles/rating';
import { dayWords, signed } from '../format';

export const KIND_NAMES: Record<PuzzleKind, string> = {
  action: t`Choose the action`,
  turn: t`Play the best turn`,
  opening: t`Play the opening`,
  finish: t`Win in round 20`,
  ending: t`Win the ending`,
};

export const KIND_LINES: Record<PuzzleKind, string> = {
  action: t`Four rows, and the tempting one is wrong.`,
  turn: t`His card is up. Make the most of yours.`,
  opening: t`The setup and two rounds, against the coach’s.`,
  finish: t`One turn left, scored exactly.`,
  ending: t`Two or three rounds left, and a win on any cards.`,
};

export const HARDNESS_NAMES: Record<Hardness, string> = {
  easy: t({ message: 'Easy', context: 'puzzle' }),
  medium: t({ message: 'Medium', context: 'puzzle' }),
  hard: t({ message: 'Hard', context: 'puzzle' }),
};

export const DRILL_WORDS: Record<Drill, { name: string; line: string }> = {
  network: { name: t`What does this network score?`, line: t`Find the link, then its slowest region.` },
  slide: { name: t`Where does Andrew’s card stop?`, line: t`Count all that he cannot do.` },
};

export function goalWords({ kind, cost }: Exercise): string {
  const [vp, round] = [Math.round(cost), LAST_OPENING_ROUND];
  switch (kind) {
    case 'action':
      return t`The tempting one costs about ${vp} VP by the end of the game.`;
    case 'turn':
      return t`Play to the end of the round. The tempting way costs about ${vp} VP by the end of the game.`;
    case 'opening':
      return t`Play to the end of round ${round}, as well as the coach would. His cards’ luck does not count.`;
    case 'finish':
      return t`Play to the end of the round, and finish ahead of Andrew.`;
    case 'ending':
      return t`Play to the end, and finish ahead of Andrew. It can be done whatever cards he turns.`;
  }
}

export function shownWords({ kind, cost }: Exercise): string {
  const vp = Math.round(cost);
  return isScoredExactly(kind)
    ? t`The answer wins, and scores ${vp} VP more than the tempting play.`
    : t`The answer is worth about ${vp} VP more by the end.`;
}

/** For an answer that ends the game. */
export const answerLeadWords = (lead: number): string => t`On these cards the answer wins by ${lead}.`;

function finishWords({ result, cost, lead = 0 }: Mark): string {
  const [margin, gain, answerLead] = [Math.abs(lead), -cost, lead + cost];
  if (result === 'failed')
    return lead === 0 ? t`A tie, and there is a win to find.` : t`Andrew wins by ${margin}.`;
  if (result === 'beaten') return t`You win by ${margin}, which beats the answer by ${gain}.`;
  return cost > 0 ? t`You win by ${margin}. The answer wins by ${answerLead}.` : t`You win by ${margin}.`;
}

export function markWords({ kind }: Exercise, mark: Mark): string {
  if (isScoredExactly(kind)) return finishWords(mark);
  const vp = Math.round(Math.abs(mark.cost));
  if (mark.result === 'failed') return t`Not yet: that gives up about ${vp} VP.`;
  if (mark.result === 'beaten') return t`Solved, and you beat the answer by about ${vp} VP.`;
  return mark.cost === 0 ? t`Solved. That is the answer.` : t`Solved. That is as good as the answer.`;
}

export function uncountedWords(countsAgainOn: string): string {
  const date = dayWords(countsAgainOn, { day: 'numeric', month: 'long' });
  return t`You saw the answer, so no try counts until ${date}.`;
}

/** A rating is written with no separator, as a year is. */
export function ratingWords(now: number, before = now): string {
  const [rating, change] = [String(now), signed(now - before)];
  return now === before ? t`Your rating is ${rating}.` : t`Your rating is now ${rating} (${change}).`;
}
