/** A hint's first degree: where to look, without the answer. */
import { plural, t } from '@lingui/core/macro';
import {
  cityOf,
  departmentOf,
  editionOf,
  forfeitsOf,
  PROJECTS,
  type Action,
  type Move,
  type Table,
} from '../../engine';
import { ACTION_NAMES, DONATION_GROUPS, groupOf, IN_REGION, inRoom, listed, roomTitle } from '..';

/** `ranking` is the actions, best first, when the move chooses one. */
export function nudgeWords(table: Table, move: Move, ranking: readonly Action[] = []): string {
  const edition = editionOf(table);
  switch (move.type) {
    case 'chooseStart': {
      const things = listed([
        ...(move.goods > table.opening.goods
          ? [t({ message: 'goods', context: 'to start with more of' })]
          : []),
        ...(move.employees > table.opening.employees
          ? [t({ message: 'employees', context: 'to start with more of' })]
          : []),
        ...(move.vp > table.opening.vp ? [t({ message: 'VP', context: 'to start with more of' })] : []),
        ...(move.moves > table.opening.moves
          ? [t({ message: 'moves', context: 'to start with more of' })]
          : []),
      ]);
      return things
        ? t`It pays to start with more ${things}.`
        : t`You need no more of anything than the standard start has.`;
    }
    case 'chooseTabs': {
      const count = PROJECTS.filter((project) => move[project] === 'B').length;
      return count === 0
        ? t`No tab needs its extra project.`
        : t`Side B is worth it on ${plural(count, { other: '# of the four tabs' })}.`;
    }
    case 'chooseAction': {
      const actions = listed(ranking.slice(2).map((action) => ACTION_NAMES[action]));
      return t`You can rule out ${actions}.`;
    }
    case 'switchAction':
      return t`This is the moment for the Action Choice tile.`;
    case 'placeHousing':
    case 'buildProject': {
      const inRegion = IN_REGION[cityOf(edition, move.city).region];
      return t`Look for a site ${inRegion}.`;
    }
    case 'reserve':
    case 'buildDepartment': {
      const action = ACTION_NAMES[departmentOf(edition, move.department).type];
      return t`Look at the ${action} Departments.`;
    }
    case 'takeIncome':
      return t`Take the income, and think about how many you want back.`;
    case 'donate':
    case 'copyDonation': {
      const category = DONATION_GROUPS[groupOf(move.donation)];
      return t`Look at the ${category} donations.`;
    }
    case 'move':
    case 'jump': {
      const inThatRoom = inRoom(table, move.from);
      return t`An employee ${inThatRoom} would do more elsewhere.`;
    }
    case 'work': {
      const department = roomTitle(table, move.cell);
      return t`Start with ${department}.`;
    }
    case 'advanceTab':
      return t`Your study does most on a tab.`;
    case 'advanceTrack':
      return t`Your study does most on a transport track.`;
    case 'activate':
      return t`Somebody is worth standing up.`;
    case 'sellGoods':
      return t`You need more money than you have.`;
    case 'done':
      return forfeitsOf(table, move).length > 0
        ? t`Nothing left in this step is worth doing.`
        : t`This step is done.`;
  }
}
