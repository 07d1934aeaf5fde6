/** What is printed on tiles and donations, where there is room only for icons. */
import {
  AMOUNT_KINDS,
  LEVELS,
  effectOf,
  nextIncome,
  REGIONAL_MONEY,
  TRADE_LIMIT,
  type Amount,
  type DepartmentId,
  type DonationRule,
  type Effect,
  type Final,
  type Offer,
  type Ongoing,
  type Region,
  type Table,
} from '../../engine';
import { firstPrices, offersWith, REGION_NAMES } from '..';

const SHORT_NAMES: Record<DepartmentId, string> = {
  hr: 'Human Res.',
  finance: 'Finance',
  planning: 'Planning',
  construction: 'Construction',
  research: 'Research',
  1: 'Training',
  2: 'Recruiting',
  3: 'Safety',
  4: 'New Lobby',
  5: 'Purchasing',
  6: 'Sales',
  7: 'Logistics',
  8: 'Property',
  9: 'Engineering',
  10: 'Outsourcing',
  11: 'Supply Chain',
  12: 'Comms',
  13: 'Adv. Research',
  14: 'Adv. Design',
  15: 'Charity',
  16: 'Telegraph',
  17: 'HR Admin',
  18: 'Partners',
  19: 'Corp. Comms',
  20: 'Green Spaces',
  21: 'Accounting',
  22: 'Branding',
  23: 'Payroll',
  24: 'Publicity',
  25: 'Production',
  26: 'Renovation',
  27: 'Lobbying',
  28: 'Post Office',
  29: 'R&D Coord.',
  30: 'Knowledge',
  31: 'Archives',
  32: 'Libraries',
};

const glyphs = (amount: Amount): string[] =>
  AMOUNT_KINDS.filter((kind) => amount[kind]).map((kind) =>
    kind === 'money' ? `$${amount.money}` : `${amount[kind]}{${kind}}`,
  );

const amountGlyphs = (amount: Amount): string => glyphs(amount).join('+');

/** In an exchange, a lone icon stands for one of the thing. */
const exchanged = (amount: Amount): string => amountGlyphs(amount).replace(/\b1\{/g, '{');

const choices = (offers: readonly Offer[]): string =>
  offers.map(({ reward }) => amountGlyphs(reward)).join('/');

const sumOf = (offer?: Offer): number =>
  AMOUNT_KINDS.reduce((sum, kind) => sum + (offer?.reward[kind] ?? 0), 0);

function offerShorthand(offers: readonly Offer[]): string {
  const [away, home] = [offersWith(offers, true), offersWith(offers, false)];
  if (!away[0]) return choices(home);
  if (!offers[0]?.mission) return `${choices(home)}  {mission}×${sumOf(away[0]) / sumOf(home[0])}`;
  const { per, jump, reward } = away[0];
  if (home.length > 0) return `{mission}+${exchanged(reward)} / ${choices(home)}`;
  const gain = jump ? '{jump}' : choices(away);
  if (!per) return `{mission} ${gain}`;
  return `{mission} ${gain} per ${per === 'standingPair' ? '2{employees}' : `{${per}}`}`;
}

function ongoingShorthand(effect: Ongoing): string {
  switch (effect.bends) {
    case 'arrival':
      return '{employees}{jump} here';
    case 'newRooms':
      return '{employees}{jump} new {department}';
    case 'donationPrice':
      return `{donation} $${firstPrices(effect.step).join(', ')}…`;
    case 'trackCost':
      return `{railroad} −${effect.discount}{study}`;
    case 'movement':
      return '{moves} diagonal';
    case 'activation':
      return '{employees} $ for {vp}';
    case 'sites':
      return `any site, +${effect.vp}{vp}`;
    case 'trackSpaces':
      return '{railroad} any space';
  }
}

function finalShorthand(effect: Final): string {
  switch (effect.counts) {
    case 'emptyRooms':
      return `${effect.each}{vp} per empty`;
    case 'mostProjects':
      return `${effect.each}{vp} × most {housing}`;
    case 'fewestProjects':
      return `${effect.each}{vp} × least {housing}`;
    case 'network':
      return `+${effect.points}{link}`;
  }
}

export function effectShorthand(effect: Effect): string {
  switch (effect.kind) {
    case 'automatic':
      return `${amountGlyphs(effect.reward)} each`;
    case 'offers':
      return offerShorthand(effect.offers);
    case 'trade': {
      const gap = glyphs(effect.reward).length > 1 ? ' ' : '  ';
      return `${exchanged(effect.cost)}{arrow}${exchanged(effect.reward)}${gap}×${TRADE_LIMIT}`;
    }
    case 'regional':
      return `{housing}: ${amountGlyphs(REGIONAL_MONEY)}/${amountGlyphs(effect.reward)}`;
    case 'planning':
      return `${effect.goods}{goods}{arrow}{department}`;
    case 'builder':
      return effect.mission ? '{mission} build' : `$${effect.fee}: build`;
    case 'charity':
      return '{mission} copy {donation}';
    case 'ongoing':
      return ongoingShorthand(effect);
    case 'final':
      return finalShorthand(effect);
  }
}

export const departmentShorthand = (department: DepartmentId): { name: string; effect: string } => ({
  name: SHORT_NAMES[department] ?? '',
  effect: effectShorthand(effectOf(department)),
});

const COUNTED = {
  regions: 'region',
  donations: '{donation}',
  standing: '{employees}',
  missions: '{mission}',
};
const SIZE_GLYPHS = { small: '{town}', medium: 'medium', major: 'major' };

const iconsOf = (names: readonly string[] = []): string => names.map((name) => `{${name}}`).join('');

export function donationShorthand(rule: DonationRule): string {
  const each = `${rule.vp}{vp}`;
  switch (rule.per) {
    case 'once':
      return each;
    case 'departments':
      return `${each}×${iconsOf(rule.types ?? ['department'])}${rule.rows ? ` floor ${rule.rows.join('/')}` : ''}`;
    case 'projects': {
      const what = [iconsOf(rule.types), rule.sizes?.map((size) => SIZE_GLYPHS[size]).join('/')].filter(
        Boolean,
      );
      const where = rule.regions?.map((region) => REGION_NAMES[region]).join('/');
      if (what.length === 0) return where ? `${each} ${where}` : `${each}×project`;
      return `${each}×${[...what, ...(where ? [where] : [])].join(' ')}`;
    }
    case 'tracks':
      return `${each}×${iconsOf(rule.levels ?? LEVELS)}`;
    case 'payments':
      return `${rule.money ? `$${rule.money}` : ''}${rule.goods ? '{goods}' : ''}{arrow}${each}`;
    default:
      return `${each}×${COUNTED[rule.per]}`;
  }
}

/** When a region's income can next come, in shorthand. */
export function incomeShorthand(table: Table, region: Region): string {
  if (table.turn.income === region) return 'now';
  const next = nextIncome(table, region);
  if (!next) return 'no income';
  const rows = next.rows.slice(0, 2).map((row) => `{${row}}`);
  return `${rows.join('')} ${next.away === 1 ? 'next' : `in ${next.away}`}`;
}
