/** The files that each release's command was asked about. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { must } from '../../src/engine';
import type { GameRecord } from '../../src/records';

const read = (path: string) => readFileSync(join('tests/fixtures', path), 'utf8');

/** Writes them into a folder, and returns their names there. */
export function writeInputs(folder: string) {
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return name;
  };
  const examples = (set: string) =>
    (JSON.parse(read(`examples/${set}.json`)) as { input: GameRecord }[]).map(({ input }) => input);
  const written = (set: string) =>
    examples(set).map((input, index) => write(`${set}/${index}.json`, JSON.stringify(input)));
  const game = must(examples('games')[0], 'game');
  const upTo = (name: string, length: number) =>
    write(name, JSON.stringify({ ...game, moves: game.moves.slice(0, length) }));
  const choices = game.moves.flatMap(({ type }, index) => (type === 'chooseAction' ? index : []));
  const secondChoice = must(choices[1], 'choice');
  const boxed = examples('your-box');
  return {
    games: written('games').slice(0, 4),
    sheets: written('sheets').slice(0, 4),
    illegal: written('illegal'),
    ownFigures: written('your-box').filter((_, index) => boxed[index]?.version === 2),
    typed: readdirSync('tests/fixtures/typed')
      // The releases scored this one wrongly.
      .filter((name) => name !== 'typed-as-version-1.json')
      .map((name) => write(`typed/${name}`, read(`typed/${name}`))),
    beforeChoice: upTo('before-choice.json', secondChoice),
    midRound: upTo('mid-round.json', secondChoice + 1),
  };
}
