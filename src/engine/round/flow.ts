/** The steps of a round, and the moves that lead from one to the next. */
import { andrewActs, fileCard } from '../andrew/turn';
import { departmentIn, isStaffed, standingIn } from '../company/employees';
import { effectIn } from '../company/workers';
import { cardOf, editionOf } from '../edition';
import type { AndrewCard } from '../edition/figures';
import type { Sink } from '../events';
import { ACTIONS, CORPORATE_COMMUNICATION, must, PAYROLL_MANAGEMENT, ROUNDS, type Action } from '../ids';
import { gain } from '../purse';
import type { Rule } from '../moveRule';
import { freshTurn, type GameState, type Table } from '../state';
import { eventAt, rowFor } from './timeline';

/** Where the locomotive stands. */
export const chooserOf = (round: number): 'you' | 'andrew' => (round % 2 === 1 ? 'you' : 'andrew');

const drawnCard = (state: GameState): AndrewCard =>
  cardOf(editionOf(state), must(state.deck[state.round - 1], 'card'));

function beginEvent(state: GameState, action: Action, sink: Sink): void {
  const { turn } = state;
  const row = rowFor(state, action);
  const { income, donation } = eventAt(state, row, state.progress[row]);
  state.step = 'event';
  turn.action = action;
  turn.row = row;
  turn.income = income;
  turn.donation = donation;
  sink?.push({ type: 'actionChosen', by: chooserOf(state.round), action, row, income, donation });
  andrewActs(state, drawnCard(state), action, donation, sink);
}

function beginDepartments(table: Table, sink: Sink): void {
  const { turn } = table;
  table.step = 'departments';
  turn.income = null;
  turn.donation = false;
  turn.diagonal = isStaffed(table, CORPORATE_COMMUNICATION);
  for (const room of table.you.company) {
    const effect = effectIn(room);
    if (effect?.kind !== 'automatic' || departmentIn(table, room)?.type !== turn.action) continue;
    gain(table, effect.reward, standingIn(room) + effect.permanent, { at: 'cell', cell: room.cell }, sink);
  }
}

function beginActivation(table: Table): void {
  const { turn } = table;
  table.step = 'activation';
  turn.moves = 0;
  turn.study = 0;
  turn.payroll = isStaffed(table, PAYROLL_MANAGEMENT);
}

function endRound(state: GameState, sink: Sink): void {
  if (state.turn.row) state.progress[state.turn.row]++;
  fileCard(state, sink);
  state.turn = freshTurn();
  if (state.round === ROUNDS) {
    state.step = 'over';
    sink?.push({ type: 'gameEnded' });
    return;
  }
  state.round++;
  sink?.push({ type: 'roundBegan', round: state.round });
  if (chooserOf(state.round) === 'you') state.step = 'choice';
  else beginEvent(state, drawnCard(state).action, sink);
}

export const chooseAction: Rule<'chooseAction'> = {
  steps: ['choice'],
  check: (_, { action }) => (ACTIONS.includes(action) ? null : 'badChoice'),
  list(_, out) {
    for (const action of ACTIONS) out.push({ type: 'chooseAction', action });
  },
  play: (state, { action }, sink) => beginEvent(state, action, sink),
};

export const switchAction: Rule<'switchAction'> = {
  steps: ['event'],
  check({ you, turn }, { action }) {
    if (!you.actionChoiceTile) return 'noTile';
    return action === turn.action ? 'sameAction' : null;
  },
  list({ you, turn }, out) {
    if (you.actionChoiceTile)
      for (const action of ACTIONS) if (action !== turn.action) out.push({ type: 'switchAction', action });
  },
  play({ you, turn }, { action }, sink) {
    you.actionChoiceTile = false;
    turn.action = action;
    sink?.push({ type: 'actionSwitched', action });
  },
};

export const done: Rule<'done'> = {
  steps: ['staffing', 'event', 'departments', 'activation'],
  check: () => null,
  list(_, out) {
    out.push({ type: 'done' });
  },
  play(state, _, sink) {
    if (state.step === 'event') beginDepartments(state, sink);
    else if (state.step === 'activation') endRound(state, sink);
    else beginActivation(state);
  },
};
