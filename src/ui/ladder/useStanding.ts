import { onChange } from '../../store/library/database';
import { practiceStanding } from '../../store/practice/standing';
import { useLive } from '../shell/useLibrary';

/** If the disk does not answer, the screen says so, and this leads nowhere new. */
const read = () => practiceStanding().catch(() => ({ solved: 0, dailySolved: false, due: 0 }));

export const useStanding = () => useLive(read, onChange);
