/** The final lead to expect if the coach played on from a position. */
import { ACTIONS, ROUNDS, type Table, type View } from '../engine';
import calibration from './calibration.json';
import { newContext } from './context';
import { leadOf, type SearchContext } from './evaluation/evaluator';
import { decksFor } from './search/decks';
import { actionPlayouts, bestTurn } from './search/playout';

/** Your VP less Andrew's at the end. Four results in five fall from `low` to `high`. */
export interface Outlook {
  lead: number;
  low: number;
  high: number;
}

const WIDTH = 4;
const CARDS = 4;

/** The rounds whose cards are still face down. */
export const roundsToCome = ({ round, step }: Table): number => ROUNDS - round + (step === 'choice' ? 1 : 0);

/** What the evaluation expects, which is the result of the quick play that it was fitted to. */
export function quickLead(context: SearchContext, view: View): number {
  if (view.step === 'over') return leadOf(view);
  const decks = decksFor(view);
  if (view.step !== 'choice') return bestTurn(context, decks(0), WIDTH).value;
  const leads = ACTIONS.map((action) => {
    const begin = actionPlayouts(context, action);
    let sum = 0;
    for (let sample = 0; sample < CARDS; sample++) sum += begin(decks(sample)).leadAfter(0);
    return sum / CARDS;
  });
  return Math.max(...leads);
}

/** Adds what the full search gains over quick play, and the spread of results, both as measured. */
export function outlookFrom(table: Table, quick: number): Outlook {
  const rounds = roundsToCome(table);
  const lead = quick + calibration.gain * rounds;
  const reach = calibration.spread * Math.sqrt(rounds);
  return {
    lead: Number(lead.toFixed(1)),
    low: Number((lead - reach).toFixed(1)),
    high: Number((lead + reach).toFixed(1)),
  };
}

export const outlookFor = (view: View): Outlook => outlookFrom(view, quickLead(newContext(), view));
