/** The review's sentences about a whole game. */
import { plural, select, t } from '@lingui/core/macro';
import type { ReviewedRound } from '../../coach/lessons/mistakes';
import { MEASURED } from '../../coach/measured';
import type { Place, Table } from '../../engine';
import { luckWords } from '../coach/review';
import { listed, signed } from '../format';
import { cityName, DIFFICULTY_NAMES, PROJECT_NAMES } from '../names';
import { IN_REGION, roomTitle } from '../places';
import type { Voice } from '../voice';

export function againWords(others: readonly number[]): string {
  const played = others.filter((round) => round > 0);
  const [count, rounds] = [played.length, listed(played.map(String))];
  if (count === 0) return '';
  return plural(count, { one: `Also in round ${rounds}.`, other: `Also in rounds ${rounds}.` });
}

/** Less luck than this over a game is none to speak of. */
const EVEN_LUCK = 3;

function gameLuckWords(rounds: readonly ReviewedRound[]): string {
  const luck = Math.round(rounds.reduce((sum, round) => sum + round.luck, 0));
  const vp = Math.abs(luck);
  if (vp < EVEN_LUCK) return t`Andrew’s cards were about average.`;
  return luck > 0
    ? t`Andrew’s cards were ${vp} VP kinder than average.`
    : t`Andrew’s cards were ${vp} VP harsher than average.`;
}

export function causesWords(rounds: readonly ReviewedRound[], loss: number, { who, Name }: Voice): string {
  const mistakes = rounds.filter(({ verdict }) => verdict === 'mistake').length;
  const vp = Math.round(loss);
  const decisions =
    mistakes === 0
      ? select(who, { you: 'You made no clear mistake.', other: `${Name} made no clear mistake.` })
      : plural(mistakes, {
          one: `One mistake cost about ${vp} VP.`,
          other: `# mistakes cost about ${vp} VP.`,
        });
  return `${decisions} ${gameLuckWords(rounds)}`;
}

export function gradeWords(round: ReviewedRound, withLuck = true): string {
  const [vp, error] = [Math.round(Math.abs(round.cost)), Math.round(round.noise)];
  const grade = {
    same: t`The same as the coach.`,
    close: t({ message: 'As good as the coach’s, within the noise.', comment: 'Said of a round.' }),
    mistake: t`This round cost ${vp} ± ${error} VP.`,
    better: t`This round beat the coach by ${vp} ± ${error} VP.`,
  }[round.verdict];
  return withLuck && Math.abs(round.luck) >= EVEN_LUCK ? `${grade} ${luckWords(round)}` : grade;
}

function placeInRangeWords(margin: number, [low, high]: [number, number], { who, Name }: Voice): string {
  const lead = signed(margin);
  if (margin < low)
    return select(who, {
      you: `You are at ${lead}, below that range.`,
      other: `${Name} is at ${lead}, below that range.`,
    });
  if (margin > high)
    return select(who, {
      you: `You are at ${lead}, above that range.`,
      other: `${Name} is at ${lead}, above that range.`,
    });
  return select(who, {
    you: `You are at ${lead}, within that range.`,
    other: `${Name} is at ${lead}, within that range.`,
  });
}

/** The score during play counts nothing that is still being built, so it needs a yardstick. */
export function usualWords(table: Table, lead: number, voice: Voice): string | null {
  const round = table.step === 'choice' ? table.round - 1 : table.round;
  const quartiles = MEASURED[table.difficulty].leadQuartiles[round];
  if (!quartiles || round === 0) return null;
  const [low, , high] = quartiles.map(Math.round) as [number, number, number];
  const [difficulty, lowLead, highLead] = [DIFFICULTY_NAMES[table.difficulty], signed(low), signed(high)];
  const usual = t`After round ${round} at ${difficulty}, games that the coach went on to win usually stood at ${lowLead} to ${highLead}.`;
  return `${usual} ${placeInRangeWords(lead, [low, high], voice)}`;
}

/** Where some of the VP track's points came from. With no place, they came with the start. */
export function sourceName(table: Table, place?: Place): string {
  switch (place?.at) {
    case 'cell':
      return roomTitle(table, place.cell);
    case 'city':
      return cityName(table, place.city);
    case 'track': {
      const inRegion = IN_REGION[place.region];
      return t`Transport ${inRegion}`;
    }
    case 'tab': {
      const project = PROJECT_NAMES[place.project];
      return t`${project} income`;
    }
    default:
      return t({ message: 'The start', comment: 'The VP with which a game began.' });
  }
}
