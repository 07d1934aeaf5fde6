/** What a chapter's stars ask for, and how near a game is to them. */
import { plural, t } from '@lingui/core/macro';
import type { Chapter } from '../../campaign/chapters';
import type { FeatMeasure } from '../../campaign/feats';
import type { Measured } from '../../campaign/measured';
import type { Goal, Star } from '../../campaign/stars';
import { signed } from '../format';

const FEATS: Record<FeatMeasure, (count: number) => string> = {
  projects: (count) => t`Win with ${plural(count, { one: '# project', other: '# projects' })} on the map`,
  towns: (count) => t`Win with ${plural(count, { one: '# project', other: '# projects' })} in small towns`,
  westernProjects: (count) =>
    t`Win with ${plural(count, { one: '# project', other: '# projects' })} in the West`,
  projectsEverywhere: (count) =>
    t`Win with ${plural(count, { one: '# project', other: '# projects' })} in every region`,
  railroads: (count) => t`Win with ${plural(count, { one: '# region', other: '# regions' })} at Railroad`,
  linkedMajors: (count) =>
    t`Win with ${plural(count, { one: '# major city', other: '# major cities' })} in one network`,
  linkedCoasts: () => t`Win with San Francisco and New York in one network`,
  networkVp: (vp) => t`Win with a network that scores ${vp} VP`,
  networkLead: (vp) => t`Win with a network that scores ${vp} VP more than his`,
  finishedTabs: (count) =>
    t`Win with ${plural(count, { one: '# tab', other: '# tabs' })} pulled all the way out`,
  filledRooms: (count) =>
    t`Win with ${plural(count, { one: '# room', other: '# rooms' })} of the Company filled`,
  standing: (count) => t`Win with ${plural(count, { one: '# employee', other: '# employees' })} standing`,
  donations: (count) => t`Win with ${plural(count, { one: '# donation', other: '# donations' })}`,
  donationVp: (vp) => t`Win with ${vp} VP from donations`,
  bonusVp: (vp) => t`Win with ${vp} VP from Departments that score at the end`,
  trackVp: (vp) => t`Win with ${vp} VP on the track`,
  totalVp: (vp) => t`Win with a score of ${vp}`,
};

export function starWords({ feat, margin }: Chapter, star: Star): string {
  if (star === 'feat') return FEATS[feat.measure](feat.least);
  return star === 'win' ? t`Beat Andrew` : t`Win by ${margin} VP`;
}

/** As the game stands. */
export function nearnessWords({ star, have, need, outOfReach }: Goal): string {
  if (outOfReach) return t({ message: 'Out of reach', comment: 'A goal that can no longer be met.' });
  if (star === 'feat') {
    const count = signed(have, 'negative');
    return t({ message: `${count} of ${need}`, comment: 'How near a goal is: "3 of 8".' });
  }
  const vp = Math.abs(have);
  return have === 0 ? t`The scores are level` : have > 0 ? t`${vp} VP ahead` : t`${vp} VP behind`;
}

export const starCountWords = (stars: number, most: number): string =>
  t`${stars} of ${plural(most, { one: '# star', other: '# stars' })}`;

export function coachRecordWords({ games, wins, lead }: Measured): string {
  const meanLead = signed(lead);
  return t`The coach won ${wins} of ${plural(games, { one: '# try', other: '# tries' })}, and its mean lead was ${meanLead} VP.`;
}

export const lengthWords = ({ rounds }: Chapter): string =>
  rounds ? plural(rounds, { one: 'The last round', other: 'The last # rounds' }) : t`A whole game`;
