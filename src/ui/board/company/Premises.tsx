import { memo } from 'react';
import type { DepartmentFigures } from '../../../engine';
import { departmentName } from '../../../words';
import { departmentShorthand } from '../../../words/table';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { ornament } from '../ornament';
import styles from './premises.module.css';

export const Drawing = ornament(() => import('./DrawingView'));

/** A Department's sign and formula: the same on its tile and in its room. */
export const Premises = memo(function Premises({
  department: { id, type },
}: {
  department: DepartmentFigures;
}) {
  return (
    <>
      <b className={styles.sign} style={{ backgroundColor: `var(--${type})` }}>
        <Icon name={type} /> {departmentName(id)}
      </b>
      <span className={styles.formula}>
        {departmentShorthand(id).map((line) => (
          <Glyphs key={line} text={line} />
        ))}
      </span>
    </>
  );
});
