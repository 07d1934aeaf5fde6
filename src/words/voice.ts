/** How sentences about a game name its player: as "you", or as someone else. */
export interface Voice {
  /** The reader played it. */
  own: boolean;
  /** To start a sentence, and within one. */
  Name: string;
  name: string;
  Whose: string;
  whose: string;
  /** "You lead", "Ann leads". */
  does(verb: string, third?: string): string;
}

export const YOU: Voice = {
  own: true,
  Name: 'You',
  name: 'you',
  Whose: 'Your',
  whose: 'your',
  does: (verb) => `You ${verb}`,
};

const WITHIN_A_SENTENCE: Record<string, string> = {
  'The coach': 'the coach',
  'A friend': 'your friend',
  'The answer': 'the answer',
  'The tempting play': 'the tempting play',
};

export function voiceOf(Name: string): Voice {
  if (Name === YOU.Name) return YOU;
  const name = WITHIN_A_SENTENCE[Name] ?? Name;
  const does = (verb: string, third = `${verb}s`) => `${Name} ${third}`;
  return { own: false, Name, name, Whose: `${Name}’s`, whose: `${name}’s`, does };
}
