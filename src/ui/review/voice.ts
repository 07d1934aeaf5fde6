import { t } from '@lingui/core/macro';
import { createContext, use } from 'react';
import { YOU, type Voice } from '../../words/voice';
import type { Player } from './highlights';

/** Whose game is on show. */
export const VoiceContext = createContext(YOU);
export const useVoice = (): Voice => use(VoiceContext);

export const sideName = (player: Player, voice: Voice): string => (player === 'you' ? voice.Name : t`Andrew`);
