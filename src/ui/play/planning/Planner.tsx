import { plural, t } from '@lingui/core/macro';
import { useEffect, useMemo, useState } from 'react';
import { networkPlans, type LiftPlan, type LinkPlan, type Table, type Target } from '../../../engine';
import { cityName, amountWords, LEVEL_NAMES, signed } from '../../../words';
import { liftWords, linkWords, networkWords } from '../../../words/table/network';
import type { Marks } from '../../board';
import { Icon } from '../../kit';
import { Panel } from '../Panel';
import styles from './planning.module.css';

interface Option {
  key: string;
  icon: 'link' | LiftPlan['level'];
  name: string;
  price: string;
  gain: number;
  words: string;
  marks: Marks;
}

function linkOption(table: Table, plan: LinkPlan): Option {
  const { from, to, route, builds, gain, blockable } = plan;
  const count = builds.length;
  const siteIn = (id: string): Target[] =>
    builds.filter(({ city }) => city === id).map(({ city, site }) => ['site', city, site]);
  return {
    key: `${from} ${to}`,
    icon: 'link',
    name: from ? `${cityName(table, from)}–${cityName(table, to)}` : cityName(table, to),
    price: plural(count, { one: '# build', other: '# builds' }),
    gain,
    words: linkWords(table, plan),
    marks: {
      route,
      numbered: builds.map(({ city }) => siteIn(city)),
      threatened: blockable.flatMap(({ city }) => siteIn(city)),
    },
  };
}

const liftOption = (plan: LiftPlan): Option => ({
  key: plan.level,
  icon: plan.level,
  name: LEVEL_NAMES[plan.level],
  price: amountWords({ study: plan.study }),
  gain: plan.gain,
  words: liftWords(plan),
  marks: { numbered: plan.regions.map(({ region, space }) => [['track', region, space]]) },
});

const gainWords = (vp: string): string => t`${vp} VP`;

const NO_MARKS: Marks = {};

/** The ways to make your network worth more. The one in hand is drawn on the board. No marks closes it. */
export default function Planner({ table, onMarks }: { table: Table; onMarks(marks: Marks | null): void }) {
  const plans = useMemo(() => networkPlans(table), [table]);
  const options = useMemo(
    () => [...plans.links.map((plan) => linkOption(table, plan)), ...plans.lifts.map(liftOption)],
    [table, plans],
  );
  const [key, setKey] = useState<string>();
  const chosen = options.find((option) => option.key === key) ?? options[0];
  useEffect(() => onMarks(chosen?.marks ?? NO_MARKS), [chosen, onMarks]);

  return (
    <Panel name={t`Network planner`} close={t`Close the planner`} onClose={() => onMarks(null)}>
      <div className={styles.planner}>
        <div role="group" aria-label={t`Plans`} className={styles.plans}>
          {options.map((option) => (
            <button
              key={option.key}
              type="button"
              aria-pressed={option === chosen}
              onClick={() => setKey(option.key)}
            >
              <b>
                <Icon name={option.icon} /> {option.name}
              </b>{' '}
              <span>
                {option.price}, <b>{gainWords(signed(option.gain))}</b>
              </span>
            </button>
          ))}
        </div>
        <p role="status">
          {chosen?.words} {networkWords(table, plans)}
        </p>
      </div>
    </Panel>
  );
}
