/** What is printed on tiles and donations, where there is room only for icons. */
import { donationRule, type DepartmentId, type DonationId } from '../../engine';
import { REGION_NAMES } from '../../words';

const DEPARTMENTS: Record<DepartmentId, [name: string, effect: string]> = {
  hr: ['Human Res.', '3{moves} each'],
  finance: ['Finance', '$3/1{goods}  {mission}×2'],
  planning: ['Planning', '2{goods}{arrow}{department}'],
  construction: ['Construction', '{mission} build'],
  research: ['Research', '3{study} each'],
  1: ['Training', '{mission} $8/8{moves}'],
  2: ['Recruiting', '{mission}+{employees} / 4{moves}'],
  3: ['Safety', '{mission} 1{vp} per 2{employees}'],
  4: ['New Lobby', '{employees}{jump} here'],
  5: ['Purchasing', '{mission} $8/3{goods}'],
  6: ['Sales', '{goods}{arrow}$6  ×3'],
  7: ['Logistics', '{goods}{arrow}$3+{vp} ×3'],
  8: ['Property', '{employees}{jump} new {department}'],
  9: ['Engineering', '{mission} build'],
  10: ['Outsourcing', '$3: build'],
  11: ['Supply Chain', '$1{arrow}{goods}  ×3'],
  12: ['Comms', '{donation} $3, 6, 9…'],
  13: ['Adv. Research', '{mission} 7{study}'],
  14: ['Adv. Design', '4{study} each'],
  15: ['Charity', '{mission} copy {donation}'],
  16: ['Telegraph', '{railroad} −1{study}'],
  17: ['HR Admin', '{mission} {jump} per {hr}'],
  18: ['Partners', '{housing}: $2/2{moves}'],
  19: ['Corp. Comms', '{moves} diagonal'],
  20: ['Green Spaces', '2{vp} per empty'],
  21: ['Accounting', '{mission} $3 per {management}'],
  22: ['Branding', '{housing}: $2/1{goods}'],
  23: ['Payroll', '{employees} $ for {vp}'],
  24: ['Publicity', '2{vp} × most {housing}'],
  25: ['Production', '{mission} 1{goods} per {construction}'],
  26: ['Renovation', '{housing}: $2/1{vp}'],
  27: ['Lobbying', 'any site, +1{vp}'],
  28: ['Post Office', '+1{link}'],
  29: ['R&D Coord.', '{mission} 2{study} per {research}'],
  30: ['Knowledge', '{housing}: $2/2{study}'],
  31: ['Archives', '{railroad} any space'],
  32: ['Libraries', '4{vp} × least {housing}'],
};

export function departmentShorthand(department: DepartmentId): { name: string; effect: string } {
  const [name, effect] = DEPARTMENTS[department] ?? ['', ''];
  return { name, effect };
}

const COUNTED = {
  towns: '{town}',
  railroads: '{railroad}',
  donations: '{donation}',
  standing: '{employees}',
};

export function donationShorthand(donation: DonationId): string {
  const rule = donationRule(donation);
  const each = `${rule.each}{vp}`;
  switch (rule.counts) {
    case 'flat':
      return each;
    case 'departments':
      return `${each}×{${rule.type ?? 'department'}}`;
    case 'projects':
      return `${each}×${rule.types.map((type) => `{${type}}`).join('')}`;
    case 'region':
      return `${each} ${REGION_NAMES[rule.region]}`;
    case 'payments':
      return `${rule.money ? `$${rule.money}` : ''}${rule.goods ? '{goods}' : ''}{arrow}${each}`;
    default:
      return `${each}×${COUNTED[rule.counts]}`;
  }
}
