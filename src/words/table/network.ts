/** The network planner's sentences. */
import { plural, t } from '@lingui/core/macro';
import type { CityId, LiftPlan, LinkPlan, NetworkPlans, Table } from '../../engine';
import { cityName, IN_REGION, LEVEL_NAMES, listed } from '..';

const citiesListed = (table: Table, ids: readonly CityId[]): string =>
  listed(ids.map((id) => cityName(table, id)));

export function linkWords(table: Table, { builds, study, gain, gainByRail, blockable }: LinkPlan): string {
  const cities = citiesListed(
    table,
    builds.map(({ city }) => city),
  );
  const risks = listed(
    blockable.map(({ city: id, cards }) => {
      const city = cityName(table, id);
      return t`${city} (${plural(cards, { one: '# card', other: '# cards' })})`;
    }),
  );
  return [
    t`Build in ${cities}.`,
    ...(study > 0 ? [t`Its disks take ${study} study on your tabs.`] : []),
    ...(gain < 0 ? [t`Its slower region drags the rest down at first.`] : []),
    ...(gainByRail > gain ? [t`With Railroads all round it adds ${gainByRail} VP.`] : []),
    risks ? t`Andrew could block ${risks}.` : t`Andrew cannot block it with one card.`,
  ].join(' ');
}

export function liftWords(plan: LiftPlan): string {
  const level = LEVEL_NAMES[plan.level];
  const amounts = listed(
    plan.regions.map(({ region, study }) => {
      const inRegion = IN_REGION[region];
      return t`${study} study ${inRegion}`;
    }),
  );
  return t({
    message: `For the ${level} throughout, spend ${amounts}.`,
    comment: 'The level is Stagecoach or Railroad: "To reach level X everywhere" avoids its article.',
  });
}

function outOfReachWords(table: Table, { cutOff, tooLate }: NetworkPlans): string[] {
  const [lost, late] = [citiesListed(table, cutOff), citiesListed(table, tooLate)];
  return [
    ...(lost ? [t`The free sites and the projects that you have left make no way to ${lost}.`] : []),
    ...(late ? [t`With your Departments, too few rounds are left to link ${late}.`] : []),
  ];
}

/** What the plans leave unsaid. */
export function networkWords(table: Table, plans: NetworkPlans): string {
  const { network, links, lifts, tooLate } = plans;
  const lost = outOfReachWords(table, plans);
  if (links.length + lifts.length > 0) return lost.join(' ');
  if (!network) return tooLate.length > 0 ? lost.join(' ') : t`No two major cities can be linked any more.`;
  const { vp } = network;
  return [t`Your network scores ${vp} VP, and no plan for more is within reach.`, ...lost].join(' ');
}
