/** The habits that a game's story can name. */
import { t } from '@lingui/core/macro';
import type { Habit } from '../coach/story/habits';

export const HABIT_NAMES: Record<Habit, string> = {
  unpaidStaff: t`Leaving employees lying`,
  passedGifts: t`Passing up donations`,
  unlinkedCities: t`Building without linking`,
  lateTransport: t`Putting off transport`,
  thinTabs: t`Transport at the cost of tabs`,
  stayedHome: t`Working at home`,
  leftAway: t`Leaving employees away`,
  wrongRegion: t`Missions to the wrong region`,
  longWalks: t`Long walks to work`,
  busiestAction: t`Always the best-staffed action`,
  littleStudy: t`Too little study`,
  fewIncomes: t`Missing incomes`,
  fewBuilds: t`Too few projects`,
  slowNetwork: t`A network on slow transport`,
  littleVp: t`Few VP during play`,
  fewGifts: t`Too few donations`,
  poorGifts: t`Donations that score little`,
  fewDepartments: t`Too few Departments that score`,
};

/** What to do next time. */
export const HABIT_ADVICE: Record<Habit, string> = {
  unpaidStaff: t`Stand up everyone who reaches a station, even if you must sell goods to pay.`,
  passedGifts: t`Give at nearly every donation event that you can afford, above all in the second half.`,
  unlinkedCities: t`Build in the towns between the major cities, even where they score less.`,
  lateTransport: t`Spend your first study on the tracks of the regions that you send Missions to.`,
  thinTabs: t`Stop each track on a space that pays well, and put the rest of your study into tabs.`,
  stayedHome: t`Take the Mission when a Department offers one: it pays more, and brings an income.`,
  leftAway: t`At an income, bring home all but one, and that one too unless the region pays again soon.`,
  wrongRegion: t`Send Missions to the regions that the Timeline pays next, and where you have nobody.`,
  longWalks: t`Walk each employee straight to a station that the coming actions will use.`,
  busiestAction: t`Choose an action for its event too, and call Human Resources when employees are waiting.`,
  littleStudy: t`Staff Research early, and bring Missions home to a space that pays study.`,
  fewIncomes: t`Keep one employee waiting in each region that is about to pay.`,
  fewBuilds: t`Before Construction comes, have three builders standing, with goods and a disk for each.`,
  slowNetwork: t`Reach Railroad in the region of every major city that you link.`,
  littleVp: t`In the second half, move your tracks to spaces that pay VP, and bring Missions home there.`,
  fewGifts: t`Look ahead to the donation events, and save the price of each.`,
  poorGifts: t`Give to what your Company and projects will fill by the end, and build towards it.`,
  fewDepartments: t`Build Departments on the top floor, and staff any that score at the end.`,
};
