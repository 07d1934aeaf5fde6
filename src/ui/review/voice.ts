import { createContext, use } from 'react';
import type { GameRecord } from '../../records';
import { playerName } from '../../words/players';
import { voiceOf, YOU, type Voice } from '../../words/voice';
import type { Player } from './highlights';

/** Whose game is on show. */
export const VoiceContext = createContext(YOU);
export const useVoice = (): Voice => use(VoiceContext);

export const voiceFor = (record: GameRecord): Voice => voiceOf(playerName(record));

export const sideName = (player: Player, voice: Voice): string => (player === 'you' ? voice.Name : 'Andrew');
