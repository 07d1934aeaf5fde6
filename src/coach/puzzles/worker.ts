import { expose } from 'comlink';
import { markPuzzle } from './judge';

expose({ markPuzzle });
