import { t } from '@lingui/core/macro';
import type { GameNotes } from '../records';

/** How sentences about a game name its player: as "you", or as someone else. */
export interface Voice {
  /** A message about the player selects on this, so that each language can suit its verb and case. */
  who: 'you' | 'coach' | 'friend' | 'answer' | 'tempting' | 'named';
  /** To start a sentence, and within one. */
  Name: string;
  name: string;
}

const voice = (who: Voice['who'], Name: string, name: string): Voice => ({ who, Name, name });

export const YOU = voice(
  'you',
  t({ message: 'You', context: 'the player, as a label or to start a sentence' }),
  t({ message: 'you', context: 'the player, within a sentence' }),
);

const VOICES = {
  you: YOU,
  coach: voice(
    'coach',
    t({ message: 'The coach', context: 'a player, as a label or to start a sentence' }),
    t({ message: 'the coach', context: 'a player, within a sentence' }),
  ),
  friend: voice(
    'friend',
    t({ message: 'A friend', context: 'a player, as a label or to start a sentence' }),
    t({ message: 'your friend', context: 'a player, within a sentence' }),
  ),
  answer: voice(
    'answer',
    t({ message: 'The answer', context: 'a puzzle’s best turn, to start a sentence as if it were a player' }),
    t({ message: 'the answer', context: 'a puzzle’s best turn, within a sentence' }),
  ),
  tempting: voice(
    'tempting',
    t({
      message: 'The tempting play',
      context: 'a puzzle’s wrong turn, to start a sentence as if it were a player',
    }),
    t({ message: 'the tempting play', context: 'a puzzle’s wrong turn, within a sentence' }),
  ),
};

/** A record, or a library's row. */
export type PlayerNotes = Pick<GameNotes, 'guest' | 'playedBy' | 'byCoach' | 'name'>;

/** Earlier releases told the coach's games from a friend's only by this `playedBy`, or with none by this `name`. */
// oxlint-disable-next-line lingui/no-unlocalized-strings -- stored text, never shown
const STORED_COACH = { playedBy: 'The coach', name: 'The coach’s game' };

function voiceOfGame({ guest, playedBy, byCoach, name }: PlayerNotes): Voice {
  if (!guest) return YOU;
  const player = playedBy?.trim();
  if (player) return player === STORED_COACH.playedBy ? VOICES.coach : voice('named', player, player);
  return byCoach || name === STORED_COACH.name ? VOICES.coach : VOICES.friend;
}

/** The voice of a code, or of whoever played a game. */
export const voiceOf = (player: keyof typeof VOICES | PlayerNotes): Voice =>
  typeof player === 'string' ? VOICES[player] : voiceOfGame(player);
