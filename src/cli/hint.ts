import { hintFor, type Hint } from '../coach';
import { viewOf, type Table } from '../engine';
import { accept } from '../records/result';
import { ACTION_NAMES, roundName, STEP_NAMES } from '../words';
import { hintWords } from '../words/coach/hint';
import { outlookWords } from '../words/coach/review';
import type { PlanStep } from '../words/coach/steps';
import { readCoachFlags } from './coach-flags';
import type { Command } from './command';
import { answerEach, fail } from './files';

const stepLines = (title: string, steps: PlanStep[]): string[] =>
  steps.length === 0 ? [] : [title, ...steps.map(({ words }) => `  ${words}`)];

function hintText(file: string, table: Table, hint: Hint): string {
  const { plan, likely, rival, reason } = hintWords(table, hint);
  const actions = hint.ranking?.map(
    ({ action, behind }, rank) => `${ACTION_NAMES[action]}${rank ? ` (−${behind.toFixed(1)} VP)` : ''}`,
  );
  return [
    `${file}: ${roundName(table.round)}, ${STEP_NAMES[table.step]} step`,
    `Move: ${plan[0]?.words}`,
    ...stepLines('Then:', plan.slice(1)),
    ...stepLines("Then, if Andrew's card allows:", likely),
    ...(actions ? [`Actions, best first: ${actions.join(', ')}`] : rival ? [`Next best: ${rival}`] : []),
    `Why: ${reason}`,
    outlookWords(hint.outlook),
    '',
  ].join('\n');
}

export const hint: Command = {
  usage: 'FILE… [--effort N] [--json]',
  summary: "Prints the coach's next move for each game record, with its plan and its reason.",
  run(args) {
    const { files, effort, json } = readCoachFlags(args);
    return answerEach(files, json, (input, file) => {
      if (input.kind !== 'game') return fail('This is a score sheet. A hint needs a game record.');
      const { state } = input.game;
      if (state.step === 'over') return fail('This game is over, so there is no move to hint at.');
      const found = hintFor(viewOf(state), { effort });
      const { move, plan, ranking, outlook } = found;
      return accept({
        fields: {
          move,
          plan,
          reason: hintWords(state, found).reason,
          outlook,
          ...(ranking && {
            ranking: ranking.map(({ action, behind }) => ({ action, behind: Number(behind.toFixed(2)) })),
          }),
        },
        text: hintText(file, state, found),
      });
    });
  },
};
