import { t } from '@lingui/core/macro';
import type { Box } from '../../records/box';
import { loadBox, onBoxChange } from '../../store/box/box';
import { useLive } from '../shell/useLibrary';

/** Undefined until it is read, and null if it cannot be. */
export const useBox = (): Box | null | undefined => useLive(loadBox, onBoxChange);

export const UNREAD_BOX = t`The browser’s storage did not answer, so your box cannot be read just now. Reload to try again.`;
