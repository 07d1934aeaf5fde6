import { create } from 'zustand';
import type { GameRecord } from '../../records';

/** The saved game on the table, which can be downloaded if saving or drawing it fails. */
export const useOpenRecord = create<{ record: GameRecord | null }>(() => ({ record: null }));
