/** What each bad habit costs over a whole game: the coach's quick play on the same deals, with it and without. */
import { newContext } from '../../src/coach/context';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { dealGame, randomFrom, recordOf } from '../../src/engine';
import { margin, mean, tenths } from '../measure/statistics';
import { playGame } from './games';
import { busiestAction, HABIT_NAMES, type HabitName } from './habits';

type Habit = HabitName | 'busiestAction';

export function habitCosts(deals: number) {
  const context = newContext();
  const leadsWith = (habit?: Habit) =>
    Array.from({ length: deals }, (_, index) => {
      const seed = `strategy-${index}`;
      const random = randomFrom(seed);
      const { state } = playGame(
        context,
        dealGame({ seed, difficulty: 'normal' }),
        (state) =>
          habit === 'busiestAction'
            ? { habits: [], action: busiestAction(state, random) }
            : { habits: habit ? [habit] : [] },
        random,
      );
      return leadOf(state);
    });

  const plain = leadsWith();
  return recordOf([...HABIT_NAMES, 'busiestAction'], (habit) => {
    const losses = leadsWith(habit).map((lead, index) => (plain[index] ?? 0) - lead);
    const measured = { cost: tenths(mean(losses)), margin: tenths(margin(losses)) };
    console.log(`${habit}: ${measured.cost} ± ${measured.margin}`);
    return measured;
  });
}
