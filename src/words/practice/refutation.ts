/** What a wrong answer to a puzzle leads to. */
import { t } from '@lingui/core/macro';
import type { Asset, Refutation, Shortfall } from '../../coach/puzzles/refutation';
import { ROUNDS } from '../../engine';
import { LINE_NAMES } from '../score';

const ASSET_NAMES: Record<Asset, string> = {
  money: t`Money`,
  goods: t`Goods`,
  projects: t`Projects`,
  departments: t`Departments built`,
  standing: t`Standing employees`,
  missions: t`Employees on Missions`,
  transport: t`Transport spaces`,
  tabs: t`Tab spaces`,
  donations: t`Donations made`,
  score: t`Your VP`,
};

export function shortfallWords(shortfall: Shortfall): string {
  const { yours, answer } = shortfall;
  const name =
    'asset' in shortfall
      ? ASSET_NAMES[shortfall.asset]
      : 'line' in shortfall
        ? LINE_NAMES[shortfall.line]
        : t`Andrew’s VP`;
  return t({
    message: `${name}: ${yours}, not ${answer}`,
    comment: 'A figure after the player’s try, and after the right answer: "Projects: 2, not 4".',
  });
}

function blameWords({ blamed, lostIn }: Refutation): string | undefined {
  if (lostIn === ROUNDS) return t`The win was still there in the last round.`;
  if (lostIn !== undefined) return t`Round ${lostIn} lost it: after that the coach finds no win.`;
  if (!blamed) return undefined;
  const [round, vp] = [blamed.round, Math.round(blamed.cost)];
  return round === 0 ? t`The setup cost most, about ${vp} VP.` : t`Round ${round} cost most, about ${vp} VP.`;
}

/** It leads into the shortfalls. */
export function refutationWords(refutation: Refutation): string {
  const { playedOn, until: round, shortfalls } = refutation;
  const comparison = !playedOn
    ? t`Beside the answer, you end with:`
    : shortfalls.length > 0
      ? t`Played on to round ${round} on likely cards, it trails the answer:`
      : t`Played on to round ${round}, it still looks level. The loss comes later.`;
  return [blameWords(refutation), comparison].filter(Boolean).join(' ');
}
