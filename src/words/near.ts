/** Near misses in words. While a game is `playing` they are still open, and are told in the present. */
import { select, t } from '@lingui/core/macro';
import type { Network, Score, FigureSource, YourLine } from '../engine';
import type { NearMiss } from '../engine/scoring/near';
import type { Change, Lack } from '../engine/scoring/nearPrice';
import { donationName } from './donations';
import { amountWords } from './amounts';
import { listed, signed } from './format';
import { cityName, departmentName, LEVEL_NAMES, PROJECT_NAMES } from './names';
import { IN_REGION } from './places';
import { LINE_NAMES } from './score';
import { YOU, type Voice } from './voice';

export function networkIn(score: Score, player: 'you' | 'andrew' = 'you'): Network | null {
  for (const { cause } of score[player].items) if (cause.kind === 'network') return cause.network;
  return null;
}

const liftsNetwork = (actual: Score, score: Score) =>
  score.you.lines.connections > actual.you.lines.connections;

function siteWords(
  game: FigureSource,
  change: Extract<Change, { kind: 'site' }>,
  [actual, score]: [Score, Score],
  playing: boolean,
): string {
  const [city, project] = [cityName(game, change.city), PROJECT_NAMES[change.project]];
  const before = networkIn(actual)?.majors ?? [];
  const linked = (networkIn(score)?.majors ?? []).filter((major) => !before.includes(major));
  if (!liftsNetwork(actual, score) || linked.length === 0) return t`${project} in ${city}`;
  const itself = t({
    message: 'it',
    context: 'the city just named, in a list of the cities that get linked',
  });
  const cities = listed(linked.map((major) => (major === change.city ? itself : cityName(game, major))));
  return playing
    ? t`A disk in ${city} would link ${cities}`
    : t`A disk in ${city} would have linked ${cities}`;
}

/** "A disk in Omaha would have linked San Francisco" */
export function missWords(
  game: FigureSource,
  actual: Score,
  { change, score }: NearMiss,
  playing = false,
): string {
  switch (change.kind) {
    case 'site':
      return siteWords(game, change, [actual, score], playing);
    case 'level': {
      const [level, inRegion] = [LEVEL_NAMES[change.level], IN_REGION[change.region]];
      if (!liftsNetwork(actual, score)) return `${level} ${inRegion}`;
      return playing
        ? t`${level} ${inRegion} would lift the network`
        : t`${level} ${inRegion} would have lifted the network`;
    }
    case 'tab': {
      const [space, project] = [change.space, PROJECT_NAMES[change.project]];
      return t`Space ${space} of the ${project} tab`;
    }
    case 'donation': {
      const donation = donationName(game, change.donation);
      return t`A donation to ${donation}`;
    }
    case 'employee': {
      if (!change.department) return t`One more standing employee`;
      const department = departmentName(change.department);
      return t`An employee standing in ${department}`;
    }
  }
}

/** "Connections +12, Cities +2, Andrew’s donations +2." Of his lines, only that one counts anything of yours. */
export function swingWords(actual: Score, { score }: NearMiss): string {
  const changes = [
    ...(Object.entries(score.you.lines) as [YourLine, number][]).map(([line, vp]) => ({
      name: LINE_NAMES[line],
      vp: vp - actual.you.lines[line],
    })),
    { name: t`Andrew’s donations`, vp: score.andrew.total - actual.andrew.total },
  ].flatMap(({ name, vp }) => (vp === 0 ? [] : `${name} ${signed(vp)}`));
  return changes.length > 0 ? `${changes.join(', ')}.` : t`No line changes.`;
}

/** "Price $20, more than was left." */
export function priceWords(miss: NearMiss, playing = false): string {
  const price = amountWords(miss.price);
  const isFree = !Object.values(miss.price).some(Boolean);
  if (!miss.lack || playing) return isFree ? t`Free.` : t`Price ${price}.`;
  if (isFree) return t`Free, with nobody lying there.`;
  const lacks: Record<Lack, string> = {
    purse: t`Price ${price}, more than was left.`,
    study: t`Price ${price}, more than was spare.`,
    disk: t`Price ${price}, with no disk ready for it.`,
    employee: t`Price ${price}, with nobody lying there.`,
    builder: t`Price ${price}, but no turn ended with the means to build it.`,
    chance: t`Price ${price}, more than was in hand at any donation passed up.`,
  };
  return lacks[miss.lack];
}

/** For a game that was not won: whether one change, paid for, would have been enough. */
export function nearestWords(
  game: FigureSource,
  actual: Score,
  misses: readonly NearMiss[],
  fromSheet = false,
  { who, name }: Voice = YOU,
): string {
  const best = misses.find(({ changesWinner, swing }) => changesWinner && swing > 0);
  if (!best)
    return select(who, {
      you: 'No single change that you could have paid for would have turned it.',
      other: `No single change that ${name} could have paid for would have turned it.`,
    });
  const { winner } = best.score;
  const result = fromSheet
    ? select(winner, {
        you: 'One change would have won it, unless a neutral disk was there.',
        other: 'One change would have tied it, unless a neutral disk was there.',
      })
    : select(winner, { you: 'One change would have won it.', other: 'One change would have tied it.' });
  const [nearMiss, swing, price] = [
    missWords(game, actual, best),
    signed(best.swing),
    amountWords(best.price),
  ];
  const worth = Object.values(best.price).some(Boolean)
    ? t({
        message: `${nearMiss}: ${swing}, after paying ${price}.`,
        comment: 'A near miss by its heading, such as "A donation to Health", and the VP that it is worth.',
      })
    : t`${nearMiss}: ${swing}.`;
  return `${result} ${worth}`;
}

export function turnWords({ score: { winner } }: NearMiss, playing = false): string {
  return playing
    ? select(winner, { you: 'Takes the lead', shared: 'Draws level', other: 'Gives him the lead' })
    : select(winner, { you: 'Would have won', shared: 'Would have tied', other: 'Would have lost' });
}
