/** Why a game stands, or ended, as it does. */
import type { Score } from '../engine';
import { contestsOf, type Contest, type Field } from '../engine/scoring/fields';
import { figure } from './items';
import { listed } from './names';
import { WINNER_WORDS } from './score';

export type Ending = 'playing' | 'over' | 'resigned';

export const FIELD_WORDS: Record<Field, { name: string; phrase: string; detail?: string }> = {
  play: { name: 'In play', phrase: 'points scored in play', detail: 'Your VP track, his action cards' },
  company: { name: 'Company', phrase: 'the Company', detail: 'Your staff, Departments and tabs, his tiles' },
  transport: { name: 'Transport', phrase: 'transport', detail: 'Your network, his last spaces' },
  cities: { name: 'Cities', phrase: 'cities' },
  donations: { name: 'Donations', phrase: 'donations' },
  adjustments: { name: 'Adjustments', phrase: 'adjustments' },
};

export function headline({ winner }: Score, ending: Ending): string {
  if (ending === 'resigned') return WINNER_WORDS.andrew;
  if (ending === 'over') return WINNER_WORDS[winner];
  return { you: 'You lead', andrew: 'Andrew leads', shared: 'Level' }[winner];
}

/** "You won by 12, above all on transport (27 to 6). Andrew did best on donations (30 to 12)." */
export function verdictWords(score: Score, ending: Ending): string {
  const margin = Math.abs(score.you.total - score.andrew.total);
  const [ahead, behind] =
    score.winner === 'andrew' ? (['andrew', 'you'] as const) : (['you', 'andrew'] as const);
  const names = { you: 'You', andrew: 'Andrew' };
  const ledBy = (side: typeof ahead, other: typeof ahead, most: number) => {
    const lead = (contest: Contest) => contest[side] - contest[other];
    return listed(
      contestsOf(score)
        .filter((contest) => lead(contest) > 0)
        .sort((a, b) => lead(b) - lead(a))
        .slice(0, most)
        .map((each) => `${FIELD_WORDS[each.field].phrase} (${figure(each[side])} to ${figure(each[other])})`),
    );
  };
  const verb = { over: 'won', resigned: 'led', playing: ahead === 'you' ? 'lead' : 'leads' }[ending];
  const best = (side: typeof ahead, fields: string) =>
    fields &&
    `${names[side]} ${ending !== 'playing' ? 'did' : side === 'you' ? 'do' : 'does'} best on ${fields}.`;
  return [
    ending === 'resigned' && 'You resigned, which is a loss.',
    margin === 0
      ? `The scores ${ending === 'playing' ? 'are' : 'were'} level. ${best(ahead, ledBy(ahead, behind, 1))}`.trim()
      : `${names[ahead]} ${verb} by ${margin}, above all on ${ledBy(ahead, behind, 2)}.`,
    best(behind, ledBy(behind, ahead, 1)),
  ]
    .filter(Boolean)
    .join(' ');
}
