import { t } from '@lingui/core/macro';
import { roomAt, type BoardTarget, type Table, type Twist } from '../../engine';
import { twistWords } from '../twists';

function twistsOn(table: Table, target: BoardTarget): (Twist | false | undefined)[] {
  const { closedCities, closedDonations, andrewOpening, departments, sides } = table.twists ?? {};
  switch (target[0]) {
    case 'site':
      return [
        closedCities?.includes(target[1]) && 'closedCities',
        andrewOpening?.includes(target[1]) && 'andrewOpening',
        'andrewNetwork',
      ];
    case 'donation':
      return [closedDonations?.includes(target[1]) ? 'closedDonations' : 'donationSurcharge'];
    case 'room':
      return [departments?.some(({ id }) => id === roomAt(table, target[1]).holds) && 'departments'];
    case 'side':
      return [sides?.[target[1]] && 'sides'];
    case 'tile':
      return ['andrewTile'];
    case 'pile':
      return ['andrewCards'];
    default:
      return [];
  }
}

/** The house rules that changed a piece. */
export const houseRuleLines = (table: Table, target: BoardTarget): string[] =>
  twistsOn(table, target).flatMap((twist) => {
    const rule = twist && twistWords(table, twist);
    return rule ? t({ message: `House rule: ${rule}`, comment: 'The rule is a whole sentence.' }) : [];
  });
