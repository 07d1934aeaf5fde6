import { problemWords } from '../../src/words/problems';

/** A reader's refusal as the command line reports it. */
export const refusalIn = ({ error }) => ({ move: error.move, message: problemWords(error) });
