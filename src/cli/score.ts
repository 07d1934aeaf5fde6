import { SCORING_TWISTS, scoreSheet, scoreTable, type Breakdown, type ScoreLine } from '../engine';
import { scoreReport, type Scorable } from '../records';
import { accept } from '../records/result';
import { DIFFICULTY_NAMES, LINE_NAMES, roundName, STEP_NAMES, WINNER_WORDS } from '../words';
import { houseRulesOf } from '../words/twists';
import type { Command } from './command';
import { answerEach } from './files';
import { parseFlags } from './flags';

const row = (name: string, vp: number): string => `${name.padEnd(24)}${String(vp).padStart(5)}`;

const sideRows = (name: string, { total, lines }: Pick<Breakdown<never>, 'total' | 'lines'>): string[] => [
  row(name, total),
  ...Object.entries(lines).map(([line, vp]) => row(`  ${LINE_NAMES[line as ScoreLine]}`, vp)),
];

function scoreText(input: Scorable, file: string): string {
  const state = input.kind === 'game' ? input.game.state : null;
  const { you, andrew, winner } =
    input.kind === 'game' ? scoreTable(input.game.state) : scoreSheet(input.sheet);
  const stoppedAt =
    state && state.step !== 'over' && `${roundName(state.round)}, ${STEP_NAMES[state.step]} step`;
  const houseRules =
    input.kind === 'game' ? houseRulesOf(input.game.record) : houseRulesOf(input.sheet, SCORING_TWISTS);
  return [
    `${file}: ${state ? `${DIFFICULTY_NAMES[state.difficulty]} game, ${stoppedAt || 'finished'}` : 'score sheet'}`,
    ...houseRules.map(({ text }) => `House rule: ${text}`),
    ...sideRows('You', you),
    ...sideRows('Andrew', andrew),
    `${stoppedAt ? 'If the game ended now: ' : ''}${WINNER_WORDS[winner]}, ${you.total} to ${andrew.total}.`,
    '',
  ].join('\n');
}

export const score: Command = {
  usage: 'FILE… [--json]',
  summary: 'Replays each game record, or reads each score sheet, and prints its score table.',
  run(args) {
    const { values, positionals } = parseFlags({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' } },
    });
    return answerEach(positionals, values.json, (input, file) =>
      accept({ fields: scoreReport(input), text: scoreText(input, file) }),
    );
  },
};
