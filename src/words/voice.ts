/** How sentences about a game name its player: as "you", or as someone else. */
export interface Voice {
  /** A message about the player selects on this, so that each language can suit its verb and case. */
  who: 'you' | 'coach' | 'friend' | 'answer' | 'tempting' | 'named';
  /** To start a sentence, and within one. */
  Name: string;
  name: string;
  /** @deprecated Select on `who`. */
  own: boolean;
  /** @deprecated Select on `who`. */
  Whose: string;
  /** @deprecated Select on `who`. */
  whose: string;
  /** @deprecated Select on `who`. */
  does(verb: string, third?: string): string;
}

export const YOU: Voice = {
  who: 'you',
  own: true,
  Name: 'You',
  name: 'you',
  Whose: 'Your',
  whose: 'your',
  does: (verb) => `You ${verb}`,
};

const WITHIN_A_SENTENCE: Record<string, [Voice['who'], string]> = {
  'The coach': ['coach', 'the coach'],
  'A friend': ['friend', 'your friend'],
  'The answer': ['answer', 'the answer'],
  'The tempting play': ['tempting', 'the tempting play'],
};

export function voiceOf(Name: string): Voice {
  if (Name === YOU.Name) return YOU;
  const [who, name] = WITHIN_A_SENTENCE[Name] ?? ['named', Name];
  const does = (verb: string, third = `${verb}s`) => `${Name} ${third}`;
  return { who, own: false, Name, name, Whose: `${Name}’s`, whose: `${name}’s`, does };
}
