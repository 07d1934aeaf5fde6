/** Whether the story of a game names the habit that it was played with, and finds no fault in the coach's own. */
import { parseArgs } from 'node:util';
import strategy from '../../src/coach/lessons/strategy.json';
import { storyOf } from '../../src/coach/story';
import { CAUSES, type Habit } from '../../src/coach/story/habits';
import { mean, printRow, shareWords, tenths } from './statistics';
import { gameOf, HABIT_PLAYERS, type Player } from './storyGames';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '40' }, series: { type: 'string', default: 'story' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Name a folder in which to keep the games.');

/** For each player whose habit costs 10 VP or more: the story's name for it, and for its plain effect if it has one. */
const NAMED_BY: Partial<Record<Player, [habit: Habit, effect?: Habit]>> = {
  oneBack: ['leftAway'],
  keepsMoney: ['passedGifts', 'fewGifts'],
  richestCity: ['unlinkedCities'],
  bestTransport: ['wrongRegion', 'fewIncomes'],
  staysHome: ['stayedHome', 'fewIncomes'],
  tabsFirst: ['lateTransport', 'slowNetwork'],
  tracksFirst: ['thinTabs'],
  anyStation: ['longWalks', 'fewBuilds'],
  savesWages: ['unpaidStaff'],
  busiestAction: ['busiestAction'],
};

const storiesOf = (player: Player) =>
  Array.from({ length: Number(values.deals) }, (_, index) => {
    const game = (by: Player) => gameOf(folder, values.series, index, by);
    const { gap, habits } = storyOf(game(player), game('par').moves);
    const names = (wanted: readonly (Habit | undefined)[]) =>
      habits.some(({ habit }) => wanted.includes(habit));
    return { gap, habits, names };
  });

printRow('Habit', 'Costs', 'Behind par', 'Named', 'Named, or its effect');
for (const player of HABIT_PLAYERS.filter((each) => strategy.costs[each].cost >= 10)) {
  const [stories, names = []] = [storiesOf(player), NAMED_BY[player]];
  printRow(
    player,
    strategy.costs[player].cost,
    tenths(mean(stories.map(({ gap }) => gap))),
    shareWords(stories.map((story) => story.names(names.slice(0, 1)))),
    shareWords(stories.map((story) => story.names(names))),
  );
}

printRow('No habit', 'Behind par', 'A cause is named', 'Anything is named');
for (const player of ['par', 'coach', 'quickCoach'] as const) {
  const stories = storiesOf(player);
  printRow(
    player,
    tenths(mean(stories.map(({ gap }) => gap))),
    shareWords(stories.map((story) => story.names(CAUSES))),
    shareWords(stories.map(({ habits }) => habits.length > 0)),
  );
}
