import { onChange } from '../../store/library/database';
import { useLive } from '../shell/useLibrary';

const read = async () => ({ solved: 0, dailySolved: true, due: 0 });

export const useStanding = () => useLive(read, onChange);
