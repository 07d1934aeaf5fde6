/** Near misses in words. */
import type { ScoreLine, Network, Score, Printing } from '../engine';
import type { NearMiss } from '../engine/scoring/near';
import { donationName } from './donations';
import { cityName, departmentName, LEVEL_NAMES, listed, PROJECT_NAMES, REGION_NAMES, signed } from './names';
import { LINE_NAMES } from './score';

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
      return lifts ? `${level} ${would('lift', 'lifted')} your network` : level;
    }
    case 'tab':
      return `Space ${change.space} of the ${PROJECT_NAMES[change.project]} tab`;
    case 'donation':
      return `A donation to ${donationName(game, change.donation)}`;
    case 'employee':
      return change.department
        ? `An employee standing in ${departmentName(game, change.department)}`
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

export function turnWords({ score: { winner } }: NearMiss, playing = false): string {
  return playing
    ? { you: 'Takes the lead', shared: 'Draws level', andrew: 'Gives him the lead' }[winner]
    : { you: 'Would have won', shared: 'Would have tied', andrew: 'Would have lost' }[winner];
}
