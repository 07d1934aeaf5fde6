/** The files that each release's command was asked about. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const read = (path) => readFileSync(join('tests/fixtures', path), 'utf8');

/** Writes them into a folder, and returns their names there. */
export function writeInputs(folder) {
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return name;
  };
  const examples = (set) => JSON.parse(read(`examples/${set}.json`)).map(({ input }) => input);
  const written = (set) =>
    examples(set).map((input, index) => write(`${set}/${index}.json`, JSON.stringify(input)));
  const [game] = examples('games');
  const upTo = (name, length) => write(name, JSON.stringify({ ...game, moves: game.moves.slice(0, length) }));
  const choices = game.moves.flatMap(({ type }, index) => (type === 'chooseAction' ? index : []));
  return {
    games: written('games').slice(0, 4),
    sheets: written('sheets').slice(0, 4),
    illegal: written('illegal'),
    ownFigures: written('your-box').filter((_, index) => examples('your-box')[index].version === 2),
    typed: readdirSync('tests/fixtures/typed')
      // Both releases that ignored its totals scored it wrongly.
      .filter((name) => name !== 'typed-as-version-1.json')
      .map((name) => write(`typed/${name}`, read(`typed/${name}`))),
    beforeChoice: upTo('before-choice.json', choices[1]),
    midRound: upTo('mid-round.json', choices[1] + 1),
  };
}
