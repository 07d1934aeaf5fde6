/** A hint's first degree: where to look, without the answer. */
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
import { ACTION_NAMES, DONATION_GROUPS, groupOf, listed, REGION_NAMES, roomName } from '..';

/** `ranking` is the actions, best first, when the move chooses one. */
export function nudgeWords(table: Table, move: Move, ranking: readonly Action[] = []): string {
  const edition = editionOf(table);
  switch (move.type) {
    case 'chooseStart': {
      const more = [
        ...(move.goods > table.opening.goods ? ['goods'] : []),
        ...(move.employees > table.opening.employees ? ['employees'] : []),
        ...(move.vp > table.opening.vp ? ['VP'] : []),
        ...(move.moves > table.opening.moves ? ['moves'] : []),
      ];
      return more.length > 0
        ? `It pays to start with more ${listed(more)}.`
        : 'You need no more of anything than the standard start has.';
    }
    case 'chooseTabs': {
      const count = PROJECTS.filter((project) => move[project] === 'B').length;
      return count === 0
        ? 'No tab needs its extra project.'
        : `Side B is worth it on ${count} of the four tabs.`;
    }
    case 'chooseAction':
      return `You can rule out ${listed(ranking.slice(2).map((action) => ACTION_NAMES[action]))}.`;
    case 'switchAction':
      return 'This is the moment for the Action Choice tile.';
    case 'placeHousing':
    case 'buildProject':
      return `Look for a site in the ${REGION_NAMES[cityOf(edition, move.city).region]}.`;
    case 'reserve':
    case 'buildDepartment':
      return `Look at the ${ACTION_NAMES[departmentOf(edition, move.department).type]} Departments.`;
    case 'takeIncome':
      return 'Take the income, and think about how many you want back.';
    case 'donate':
    case 'copyDonation':
      return `Look at the ${DONATION_GROUPS[groupOf(move.donation)]} donations.`;
    case 'move':
    case 'jump':
      return `An employee in ${roomName(table, move.from)} would do more elsewhere.`;
    case 'work':
      return `Start with ${roomName(table, move.cell)}.`;
    case 'advanceTab':
      return 'Your study does most on a tab.';
    case 'advanceTrack':
      return 'Your study does most on a transport track.';
    case 'activate':
      return 'Somebody is worth standing up.';
    case 'sellGoods':
      return 'You need more money than you have.';
    case 'done':
      return forfeitsOf(table, move).length > 0
        ? 'Nothing left in this step is worth doing.'
        : 'This step is done.';
  }
}
