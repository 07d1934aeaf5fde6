import { t } from '@lingui/core/macro';
import { SCORING_TWISTS, TWISTS } from '../../engine';
import type { CompanionGame } from '../../engine/companion/game';
import { layingSteps } from '../../words/companion';
import { HOUSE_RULES_NOTE, houseRulesOf } from '../../words/twists';

/** The app cannot see your table, so these are yours to keep. */
const YOURS_TO_KEEP = TWISTS.filter((twist) =>
  ['money', 'goods', 'sides', 'donationSurcharge'].includes(twist),
);

function Steps({ title, steps }: { title: string; steps: string[] }) {
  if (steps.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </>
  );
}

/** What a game's twists change on a real table. */
export function HouseRuleSteps({ game }: { game: CompanionGame }) {
  const rules = (among: typeof TWISTS) => houseRulesOf(game, among).map(({ text }) => text);
  return (
    <>
      <p>{HOUSE_RULES_NOTE}</p>
      <Steps title={t`Lay these differently`} steps={layingSteps(game)} />
      <Steps title={t`Keep to these yourself`} steps={rules(YOURS_TO_KEEP)} />
      <Steps title={t`The app scores these`} steps={rules(SCORING_TWISTS)} />
    </>
  );
}
