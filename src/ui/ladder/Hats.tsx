import { DIFFICULTIES, type Difficulty } from '../../engine';
import { Icon } from '../kit';

/** A level's badge: one of Andrew's hats for each step up. */
export const Hats = ({ level }: { level: Difficulty }) => (
  <span>
    {DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(level) + 1).map((hat) => (
      <Icon key={hat} name="andrew" />
    ))}
  </span>
);
