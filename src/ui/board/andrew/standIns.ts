import { createContext, type ReactNode } from 'react';

/** A trial's host tells the board which of Andrew's cards are not his real ones. */
export interface StandIns {
  /** The first round whose card is a stand-in. */
  fromRound: number;
  /** The first round whose card's back is one too. */
  backsFrom: number;
  /** Heads the story of the round. */
  note: ReactNode;
}

export const StandInsContext = createContext<StandIns | null>(null);
