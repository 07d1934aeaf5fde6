/** The table in words: its pieces, its prompt and its log. */
export * from './andrewTurn';
export * from './consequences';
export * from './describe';
export * from './log';
export * from './pieceNames';
export * from './prompt';
export * from './rowOffer';
export * from './shorthand';
export * from './whyNot';
