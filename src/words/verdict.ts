/** Why a game stands, or ended, as it does. */
import { select, t } from '@lingui/core/macro';
import type { Score } from '../engine';
import { categoryScores, type Category, type CategoryScore } from '../engine/scoring/categories';
import { listed, signed } from './format';
import { LINE_NAMES, WINNER_WORDS } from './score';
import { YOU, type Voice } from './voice';

export type GameEnding = 'playing' | 'over' | 'resigned';

export const CATEGORY_WORDS: Record<Category, { name: string; detail?: string }> = {
  play: {
    name: t({ message: 'In play', comment: 'The points that were scored during the game, not at its end.' }),
    detail: t`The VP track, against his action cards`,
  },
  company: { name: t`Company`, detail: t`Staff, Departments and tabs, against his tiles` },
  transport: { name: t`Transport`, detail: t`The network, against his last spaces` },
  cities: { name: LINE_NAMES.cities },
  donations: { name: LINE_NAMES.donations },
  adjustments: { name: LINE_NAMES.adjustments },
};

export function headline({ winner }: Score, ending: GameEnding, { who, Name }: Voice = YOU): string {
  if (ending === 'resigned') return WINNER_WORDS.andrew;
  if (ending === 'over')
    return winner === 'you' ? select(who, { you: 'You win', other: `${Name} wins` }) : WINNER_WORDS[winner];
  if (winner === 'you') return select(who, { you: 'You lead', other: `${Name} leads` });
  return winner === 'andrew' ? t`Andrew leads` : t({ message: 'Level', context: 'the scores are equal' });
}

type Player = 'you' | 'andrew';

const otherThan = (player: Player): Player => (player === 'you' ? 'andrew' : 'you');

/** Each has its figures, `player`'s first, and follows "on" in the verdict. */
function categoryWords(scored: CategoryScore, player: Player, { who, name }: Voice): string {
  const [vp, rivalVp] = [signed(scored[player], 'negative'), signed(scored[otherThan(player)], 'negative')];
  switch (scored.category) {
    case 'play':
      if (player === 'you') return t`the VP track (${vp}, to ${rivalVp} from his cards)`;
      return select(who, {
        you: `his action cards (${vp}, to ${rivalVp} on your track)`,
        other: `his action cards (${vp}, to ${rivalVp} on ${name}’s track)`,
      });
    case 'company':
      return t`the Company (${vp} to ${rivalVp})`;
    case 'transport':
      return t`transport (${vp} to ${rivalVp})`;
    case 'cities':
      return t`cities (${vp} to ${rivalVp})`;
    case 'donations':
      return t`donations (${vp} to ${rivalVp})`;
    case 'adjustments':
      return t`adjustments (${vp} to ${rivalVp})`;
  }
}

/** A second category is named only if its lead is at least this share of the first's. */
const WORTH_NAMING = 1 / 3;

/** The categories in which a side leads most, or nothing if it leads in none. */
function bestCategories(score: Score, player: Player, most: number, voice: Voice): string {
  const lead = (scored: CategoryScore) => scored[player] - scored[otherThan(player)];
  const scores = categoryScores(score);
  const greatest = Math.max(...scores.map(lead));
  return listed(
    scores
      .filter((scored) => lead(scored) > 0 && lead(scored) >= greatest * WORTH_NAMING)
      .sort((a, b) => lead(b) - lead(a))
      .slice(0, most)
      .map((scored) => categoryWords(scored, player, voice)),
  );
}

function marginWords(score: Score, leader: Player, ending: GameEnding, voice: Voice): string {
  const { Name } = voice;
  const who = leader === 'andrew' ? leader : voice.who;
  const margin = Math.abs(score.you.total - score.andrew.total);
  const categories = bestCategories(score, leader, 2, voice);
  switch (ending) {
    case 'playing':
      return t({
        message: select(who, {
          you: `You lead by ${margin}, above all on ${categories}.`,
          andrew: `Andrew leads by ${margin}, above all on ${categories}.`,
          other: `${Name} leads by ${margin}, above all on ${categories}.`,
        }),
        comment: 'The categories are one or two such as "transport (27 to 6)".',
      });
    case 'over':
      return select(who, {
        you: `You won by ${margin}, above all on ${categories}.`,
        andrew: `Andrew won by ${margin}, above all on ${categories}.`,
        other: `${Name} won by ${margin}, above all on ${categories}.`,
      });
    case 'resigned':
      return select(who, {
        you: `You led by ${margin}, above all on ${categories}.`,
        andrew: `Andrew led by ${margin}, above all on ${categories}.`,
        other: `${Name} led by ${margin}, above all on ${categories}.`,
      });
  }
}

function bestCategoryWords(score: Score, player: Player, ending: GameEnding, voice: Voice): string | null {
  const { Name } = voice;
  const who = player === 'andrew' ? player : voice.who;
  const category = bestCategories(score, player, 1, voice);
  if (!category) return null;
  return ending === 'playing'
    ? select(who, {
        you: `You gain most on ${category}.`,
        andrew: `Andrew gains most on ${category}.`,
        other: `${Name} gains most on ${category}.`,
      })
    : select(who, {
        you: `You gained most on ${category}.`,
        andrew: `Andrew gained most on ${category}.`,
        other: `${Name} gained most on ${category}.`,
      });
}

/** "You won by 12, above all on transport (27 to 6). Andrew gained most on donations (30 to 12)." */
export function verdictWords(score: Score, ending: GameEnding, voice = YOU): string {
  const { who, Name } = voice;
  const leader = score.winner === 'andrew' ? 'andrew' : 'you';
  const isLevel = score.you.total === score.andrew.total;
  return [
    ending === 'resigned' &&
      select(who, { you: 'You resigned, which is a loss.', other: `${Name} resigned, which is a loss.` }),
    isLevel && (ending === 'playing' ? t`The scores are level.` : t`The scores were level.`),
    (isLevel ? bestCategoryWords : marginWords)(score, leader, ending, voice),
    bestCategoryWords(score, otherThan(leader), ending, voice),
  ]
    .filter(Boolean)
    .join(' ');
}
