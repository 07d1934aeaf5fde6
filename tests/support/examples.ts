import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const load = (name) => JSON.parse(readFileSync(resolve('tests/fixtures/examples', `${name}.json`), 'utf8'));

export const games = load('games');
export const illegal = load('illegal');
export const sheets = load('sheets');

/** The highest-scoring base example: "a full game" in the browser tests. */
export const fullGame = games
  .filter(({ name }) => name.startsWith('base'))
  .reduce((best, game) => (game.expect.you.total > best.expect.you.total ? game : best));

/** Games, sheets and refusals with an owner's figures or A New Beginning. */
export const yourBox = load('your-box');

/** Games, sheets and refusals with house rules. */
export const twists = load('twists');
