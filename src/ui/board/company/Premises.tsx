import { memo } from 'react';
import type { DepartmentFigures } from '../../../engine';
import { departmentShorthand } from '../../../words/table';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { ornament } from '../ornament';
import styles from './premises.module.css';

export const Drawing = ornament(() => import('./DrawingView'));

/** A longer name leaves no room for its action's icon, and already says the action. */
const LONGEST_BESIDE_ICON = 26;

/** A Department's sign and formula: the same on its tile and in its room. */
export const Premises = memo(function Premises({
  department: { id, name, type },
}: {
  department: DepartmentFigures;
}) {
  return (
    <>
      <b className={styles.sign} style={{ backgroundColor: `var(--${type})` }}>
        {name.length <= LONGEST_BESIDE_ICON && <Icon name={type} />} {name}
      </b>
      <span className={styles.formula}>
        {departmentShorthand(id).map((line) => (
          <Glyphs key={line} text={line} />
        ))}
      </span>
    </>
  );
});
