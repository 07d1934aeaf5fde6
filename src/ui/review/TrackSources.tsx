import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { applyMove, startGame, type GameEvent } from '../../engine';
import type { Played } from '../../records';
import { roundName, signed } from '../../words';
import { sourceName } from '../../words/practice/review';
import styles from './ledger.module.css';

/** For each round that moved the VP track, its sources by name. */
export function trackSources(game: Played): Map<number, Map<string, number>> {
  const rounds = new Map<number, Map<string, number>>();
  const state = startGame(game);
  const add = (round: number, name: string, vp: number) => {
    const sources = rounds.get(round) ?? new Map<string, number>();
    rounds.set(round, sources.set(name, (sources.get(name) ?? 0) + vp));
  };
  for (const move of game.moves) {
    const { round } = state;
    const events: GameEvent[] = [];
    applyMove(state, move, events);
    for (const event of events) {
      if (event.type === 'startChosen' && event.opening.vp) add(round, sourceName(state), event.opening.vp);
      if ((event.type === 'gained' || event.type === 'paid') && event.amount.vp)
        add(
          round,
          sourceName(state, event.place),
          event.type === 'paid' ? -event.amount.vp : event.amount.vp,
        );
    }
  }
  return rounds;
}

export function TrackSources({ game }: { game: Played }) {
  const rounds = useMemo(() => [...trackSources(game)], [game]);
  if (rounds.length === 0) return null;
  return (
    <ol aria-label={t`The VP track, round by round`} className={styles.sources}>
      {rounds.map(([round, sources]) => (
        <li key={round}>
          <b>{roundName(round)}</b>
          <span>
            {[...sources].map(([name, vp]) => (sources.size > 1 ? `${name} ${vp}` : name)).join(', ')}
          </span>
          <b>{signed([...sources.values()].reduce((sum, vp) => sum + vp))}</b>
        </li>
      ))}
    </ol>
  );
}
