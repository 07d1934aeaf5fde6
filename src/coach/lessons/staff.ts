/** Reasons about having employees at work. */
import {
  ACTIONS,
  addAmount,
  andrewsNextCall,
  departmentIn,
  effectIn,
  ROUNDS,
  rowOutlook,
  standingIn,
  type Action,
  type Amount,
  type Table,
} from '../../engine';
import { actionsOf, standingFor, TIME_TO_USE, type Contrast, type Detector } from './contrast';
import type { Crew } from './insight';

function crewFor(table: Table, action: Action): Crew['yours'] {
  let gives: Amount = {};
  for (const room of table.you.company) {
    const effect = effectIn(room);
    if (effect?.kind === 'automatic' && departmentIn(table, room)?.type === action)
      gives = addAmount(gives, effect.reward, standingIn(room) + effect.permanent);
  }
  return { standing: standingFor(table, action), gives };
}

const added = ({ yours, better }: Crew) => better.standing - yours.standing;

/** The actions for which the fix leaves more standing, the largest gain first. */
const largerCrews = ({ yours, better }: Contrast): Crew[] =>
  ACTIONS.map((action) => ({
    action,
    yours: crewFor(yours.end, action),
    better: crewFor(better.end, action),
  }))
    .filter((crew) => added(crew) > 0)
    .sort((a, b) => added(b) - added(a));

const unready: Detector = {
  explains: ['moves', 'activation', 'department'],
  find(contrast) {
    const action = andrewsNextCall(contrast.yours.end)?.action;
    const crew = largerCrews(contrast).find((each) => each.action === action);
    return crew && { kind: 'unready', crew, weight: 4 + 4 * added(crew) };
  },
};

const MOST_CREWS = 2;

const thinStaff: Detector = {
  explains: ['moves', 'activation', 'action'],
  find(contrast) {
    const crews = largerCrews(contrast).slice(0, MOST_CREWS);
    const actions = actionsOf(contrast);
    if (crews.length === 0 || contrast.yours.end.round === ROUNDS || (actions && actions.better !== 'hr'))
      return;
    // Where the fix is to choose Human Resources, a full Lobby is the plainer reason.
    if (actions) return { kind: 'thinStaff', crews, weight: 4.5 };
    return { kind: 'thinStaff', crews, weight: crews.reduce((sum, crew) => sum + 4 * added(crew), 0) };
  },
};

const fullLobby: Detector = {
  explains: ['action'],
  find(contrast) {
    const { start } = contrast;
    if (actionsOf(contrast)?.better !== 'hr' || start.round > ROUNDS - TIME_TO_USE) return;
    const lying = start.you.company.find(({ holds }) => holds === 'lobby')?.lying ?? 0;
    const { moves } = rowOutlook(start, 'hr').atWork.turn;
    if (lying < 2) return;
    return { kind: 'fullLobby', lying, moves, weight: 2.5 * Math.min(lying, moves / 1.5) };
  },
};

const unstaffedAction: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (!actions) return;
    const [yours, better] = [
      standingFor(contrast.start, actions.yours),
      standingFor(contrast.start, actions.better),
    ];
    // Human Resources has its printed employee, and so never stands empty.
    const empty = yours === 0 && actions.yours !== 'hr';
    if (yours > 1 || better - yours < (empty ? 1 : 2)) return;
    const weight = 2 * (better - yours) + (empty ? 4 : 0);
    return { kind: 'unstaffedAction', ...actions, standing: { yours, better }, weight };
  },
};

export const STAFF_DETECTORS = [unready, thinStaff, fullLobby, unstaffedAction];
