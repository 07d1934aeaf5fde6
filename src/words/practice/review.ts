/** The review's sentences about a whole game. */
import type { ReviewedRound } from '../../coach/lessons/mistakes';
import { MEASURED } from '../../coach/measured';
import type { Place, Table } from '../../engine';
import { luckWords } from '../coach/review';
import { listed, signed } from '../format';
import { roomName } from '../grammar';
import { cityName, DIFFICULTY_NAMES, PROJECT_NAMES, REGION_NAMES } from '../names';
import type { Voice } from '../voice';

export function againWords(rounds: readonly number[]): string {
  const played = rounds.filter((round) => round > 0).map(String);
  return played.length === 0 ? '' : `Also in ${played.length > 1 ? 'rounds' : 'round'} ${listed(played)}.`;
}

/** Less luck than this over a game is none to speak of. */
const EVEN_LUCK = 3;

export function causesWords(rounds: readonly ReviewedRound[], loss: number, voice: Voice): string {
  const mistakes = rounds.filter(({ verdict }) => verdict === 'mistake').length;
  const luck = Math.round(rounds.reduce((sum, round) => sum + round.luck, 0));
  const decisions =
    mistakes === 0
      ? `${voice.Name} made no clear mistake.`
      : `${mistakes === 1 ? 'One mistake' : `${mistakes} mistakes`} cost about ${Math.round(loss)} VP.`;
  if (Math.abs(luck) < EVEN_LUCK) return `${decisions} Andrew’s cards were about average.`;
  return `${decisions} Andrew’s cards were ${Math.abs(luck)} VP ${luck > 0 ? 'kinder' : 'harsher'} than average.`;
}

const GRADES = {
  same: () => 'The same as the coach.',
  close: () => 'As good as the coach’s, within the noise.',
  mistake: (vp: string) => `This round cost ${vp}.`,
  better: (vp: string) => `This round beat the coach by ${vp}.`,
};

export function gradeWords(round: ReviewedRound, withLuck = true): string {
  const grade = GRADES[round.verdict](`${Math.round(Math.abs(round.cost))} ± ${Math.round(round.noise)} VP`);
  return withLuck && Math.abs(round.luck) >= EVEN_LUCK ? `${grade} ${luckWords(round)}` : grade;
}

/** `gap` is your score less the coach's on the same deal, as on the ladder. */
export function parWords(gap: number, voice: Voice): string {
  if (gap === 0) return `${voice.Name} matched par.`;
  return gap > 0 ? `${voice.Name} beat par by ${gap} VP.` : `${voice.Name} finished ${-gap} VP short of par.`;
}

/** The score during play counts nothing that is still being built, so it needs a yardstick. */
export function usualWords({ difficulty, round, step }: Table, lead: number, voice: Voice): string | null {
  const after = step === 'choice' ? round - 1 : round;
  const quartiles = MEASURED[difficulty].leadQuartiles[after];
  if (!quartiles || after === 0) return null;
  const [low, , high] = quartiles.map(Math.round) as [number, number, number];
  const place = lead < low ? 'below' : lead > high ? 'above' : 'within';
  return `After round ${after} at ${DIFFICULTY_NAMES[difficulty]}, games that the coach went on to win usually stood at ${signed(low)} to ${signed(high)}. ${voice.does('are', 'is')} at ${signed(lead)}, ${place} that range.`;
}

/** Where some of the VP track's points came from. */
export function sourceName(table: Table, place: Place): string {
  switch (place.at) {
    case 'cell':
      return roomName(table, place.cell);
    case 'city':
      return cityName(table, place.city);
    case 'track':
      return `Transport in the ${REGION_NAMES[place.region]}`;
    case 'tab':
      return `${PROJECT_NAMES[place.project]} income`;
    default:
      return 'The start';
  }
}
