/** The network planner's sentences. */
import type { LiftPlan, LinkPlan, NetworkPlans, Table } from '../../engine';
import { cityName, counted, LEVEL_NAMES, listed, REGION_NAMES } from '..';

export function linkWords(table: Table, { builds, gain, gainByRail, blockable }: LinkPlan): string {
  const cities = (ids: readonly string[]) => listed(ids.map((id) => cityName(table, id)));
  const risks = blockable.map(({ city, cards }) => `${cityName(table, city)} (${counted(cards, 'card')})`);
  return [
    `Build in ${cities(builds)}.`,
    ...(gain < 0 ? ['Its slower region drags the rest down at first.'] : []),
    ...(gainByRail > gain ? [`With Railroads all round it adds ${gainByRail} VP.`] : []),
    risks.length > 0 ? `Andrew could block ${listed(risks)}.` : 'Andrew cannot block it with one card.',
  ].join(' ');
}

export const liftWords = ({ level, regions }: LiftPlan): string =>
  `For the ${LEVEL_NAMES[level]} throughout, spend ${listed(regions.map(({ region, study }) => `${study} study in the ${REGION_NAMES[region]}`))}.`;

/** What the plans leave unsaid. */
export function networkWords(table: Table, { network, links, lifts, cutOff }: NetworkPlans): string {
  const names = listed(cutOff.map((id) => cityName(table, id)));
  const lost = cutOff.length === 0 ? '' : `${names} ${cutOff.length === 1 ? 'is' : 'are'} cut off.`;
  if (links.length + lifts.length > 0) return lost;
  return network
    ? `Your network scores ${network.vp} VP, and can go no higher. ${lost}`
    : 'No two major cities can be linked any more.';
}
