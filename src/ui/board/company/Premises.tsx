import type { Action, DepartmentFigures, DepartmentId, Table } from '../../../engine';
import { departmentName } from '../../../words';
import { departmentShorthand } from '../../../words/table';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByValue } from '../memo';
import { ornament } from '../ornament';
import styles from './premises.module.css';

export const Drawing = ornament(() => import('./DrawingView'));

export interface PremisesProps {
  id: DepartmentId;
  type: Action;
  formula: string[];
}

export const premisesOf = (table: Table, { id, type }: DepartmentFigures): PremisesProps => ({
  id,
  type,
  formula: departmentShorthand(id, table),
});

/** A Department's sign and formula: the same on its tile and in its room. */
export const Premises = memoByValue(function Premises({ id, type, formula }: PremisesProps) {
  return (
    <>
      <b title={departmentName(id)} className={styles.sign} style={{ backgroundColor: `var(--${type})` }}>
        <Icon name={type} /> {departmentName(id)}
      </b>
      <span className={styles.formula}>
        {formula.map((line) => (
          <Glyphs key={line} text={line} />
        ))}
      </span>
    </>
  );
});
