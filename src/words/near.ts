/** Near misses in words. */
import type { ScoreLine, Network, Score, Printing } from '../engine';
import type { NearMiss } from '../engine/scoring/near';
import type { Lack } from '../engine/scoring/nearPrice';
import { donationName } from './donations';
import { amountWords } from './amounts';
import { listed, signed } from './format';
import { cityName, departmentName, LEVEL_NAMES, PROJECT_NAMES, REGION_NAMES } from './names';
import { LINE_NAMES } from './score';
import { YOU, type Voice } from './voice';

export function networkIn({ you }: Score): Network | null {
  for (const { cause } of you.items) if (cause.kind === 'network') return cause.network;
  return null;
}

/** "A disk in Omaha would have linked San Francisco" */
export function missWords(
  game: Printing,
  actual: Score,
  { change, score }: NearMiss,
  playing = false,
): string {
  const lifts = score.you.lines.connections > actual.you.lines.connections;
  const would = (present: string, past: string) => `would ${playing ? present : `have ${past}`}`;
  switch (change.kind) {
    case 'site': {
      const city = cityName(game, change.city);
      const before = networkIn(actual)?.majors ?? [];
      const linked = (networkIn(score)?.majors ?? []).filter((major) => !before.includes(major));
      if (!lifts || linked.length === 0) return `${PROJECT_NAMES[change.project]} in ${city}`;
      const names = listed(linked.map((major) => (major === change.city ? 'it' : cityName(game, major))));
      return `A disk in ${city} ${would('link', 'linked')} ${names}`;
    }
    case 'level': {
      const level = `${LEVEL_NAMES[change.level]} in the ${REGION_NAMES[change.region]}`;
      return lifts ? `${level} ${would('lift', 'lifted')} the network` : level;
    }
    case 'tab':
      return `Space ${change.space} of the ${PROJECT_NAMES[change.project]} tab`;
    case 'donation':
      return `A donation to ${donationName(game, change.donation)}`;
    case 'employee':
      return change.department
        ? `An employee standing in ${departmentName(change.department)}`
        : 'One more standing employee';
  }
}

/** "Connections +12, Cities +2, Andrew’s donations +2" */
export function swingWords(actual: Score, { score }: NearMiss): string {
  const moved = (['you', 'andrew'] as const).flatMap((side) => {
    const before: Partial<Record<ScoreLine, number>> = actual[side].lines;
    return (Object.entries(score[side].lines) as [ScoreLine, number][]).flatMap(([line, vp]) => {
      const name = side === 'you' ? LINE_NAMES[line] : `Andrew’s ${LINE_NAMES[line].toLowerCase()}`;
      return vp === before[line] ? [] : `${name} ${signed(vp - (before[line] ?? 0))}`;
    });
  });
  return moved.join(', ') || 'No line changes';
}

const LACKS: Record<Lack, string> = {
  purse: 'more than was left',
  study: 'more than was spare',
  disk: 'with no disk ready for it',
  employee: 'with nobody lying there',
  chance: 'more than was in hand at any donation passed up',
};

/** "Price $20, more than was left" */
export function priceWords({ price, lack }: NearMiss, playing = false): string {
  const cost = Object.values(price).some(Boolean) ? `Price ${amountWords(price)}` : 'Free';
  return lack && !playing ? `${cost}, ${LACKS[lack]}` : cost;
}

/** For a game that was not won: whether one change, paid for, would have been enough. */
export function nearestWords(
  game: Printing,
  actual: Score,
  misses: readonly NearMiss[],
  fromSheet = false,
  voice: Voice = YOU,
): string {
  const best = misses.find(({ changesWinner, swing }) => changesWinner && swing > 0);
  if (!best) return `No single change that ${voice.name} could have paid for would have turned it.`;
  const result = best.score.winner === 'you' ? 'won' : 'tied';
  const proviso = fromSheet ? ', unless a neutral disk was there' : '';
  const paid = Object.values(best.price).some(Boolean) ? `, after paying ${amountWords(best.price)}` : '';
  return `One change would have ${result} it${proviso}. ${missWords(game, actual, best)}: ${signed(best.swing)}${paid}.`;
}

export function turnWords({ score: { winner } }: NearMiss, playing = false): string {
  return playing
    ? { you: 'Takes the lead', shared: 'Draws level', andrew: 'Gives him the lead' }[winner]
    : { you: 'Would have won', shared: 'Would have tied', andrew: 'Would have lost' }[winner];
}
