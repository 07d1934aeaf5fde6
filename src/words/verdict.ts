/** Why a game stands, or ended, as it does. */
import type { Score } from '../engine';
import { categoryScores, type Category, type CategoryScore } from '../engine/scoring/categories';
import { listed, signed } from './format';
import { WINNER_WORDS } from './score';
import { YOU, type Voice } from './voice';

export type GameEnding = 'playing' | 'over' | 'resigned';

export const CATEGORY_WORDS: Record<Category, { name: string; detail?: string }> = {
  play: { name: 'In play', detail: 'The VP track, against his action cards' },
  company: { name: 'Company', detail: 'Staff, Departments and tabs, against his tiles' },
  transport: { name: 'Transport', detail: 'The network, against his last spaces' },
  cities: { name: 'Cities' },
  donations: { name: 'Donations' },
  adjustments: { name: 'Adjustments' },
};

export function headline({ winner }: Score, ending: GameEnding, voice = YOU): string {
  if (ending === 'resigned') return WINNER_WORDS.andrew;
  if (ending === 'over') return winner === 'you' ? voice.does('win') : WINNER_WORDS[winner];
  return { you: voice.does('lead'), andrew: 'Andrew leads', shared: 'Level' }[winner];
}

type Player = 'you' | 'andrew';

const otherThan = (player: Player): Player => (player === 'you' ? 'andrew' : 'you');

function categoryWords(scored: CategoryScore, player: Player, voice: Voice): string {
  const [own, other] = [signed(scored[player], 'negative'), signed(scored[otherThan(player)], 'negative')];
  if (scored.category !== 'play')
    return `${scored.category === 'company' ? 'the Company' : CATEGORY_WORDS[scored.category].name.toLowerCase()} (${own} to ${other})`;
  return player === 'you'
    ? `the VP track (${own}, to ${other} from his cards)`
    : `his action cards (${own}, to ${other} on ${voice.whose} track)`;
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

/** "You won by 12, above all on transport (27 to 6). Andrew did best on donations (30 to 12)." */
export function verdictWords(score: Score, ending: GameEnding, voice = YOU): string {
  const margin = Math.abs(score.you.total - score.andrew.total);
  const ahead = score.winner === 'andrew' ? 'andrew' : 'you';
  const playing = ending === 'playing';
  const says = (player: Player, present: string, past: string) =>
    player === 'you'
      ? playing
        ? voice.does(present)
        : `${voice.Name} ${past}`
      : `Andrew ${playing ? `${present}s` : past}`;
  const best = (player: Player) => {
    const category = bestCategories(score, player, 1, voice);
    return category && `${says(player, 'gain', 'gained')} most on ${category}.`;
  };
  const lead =
    margin === 0
      ? [`The scores ${playing ? 'are' : 'were'} level.`, best(ahead)]
      : [
          `${says(ahead, 'lead', ending === 'over' ? 'won' : 'led')} by ${margin}, above all on ${bestCategories(score, ahead, 2, voice)}.`,
        ];
  return [
    ending === 'resigned' && `${voice.Name} resigned, which is a loss.`,
    ...lead,
    best(otherThan(ahead)),
  ]
    .filter(Boolean)
    .join(' ');
}
