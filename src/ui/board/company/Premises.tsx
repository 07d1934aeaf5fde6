import { memo } from 'react';
import type { DepartmentFigures } from '../../../engine';
import { departmentShorthand } from '../../../words/table';
import { Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { ornament } from '../ornament';
import styles from './premises.module.css';

export const Drawing = ornament(() => import('./DrawingView'));

/** In the narrowest room a sign has two lines, and a long name or first word leaves no place for the icon. */
const fitsIcon = (name: string): boolean => name.length <= 26 && !/^\S{13}/.test(name);

/** A Department's sign and formula: the same on its tile and in its room. */
export const Premises = memo(function Premises({
  department: { id, name, type },
}: {
  department: DepartmentFigures;
}) {
  return (
    <>
      <b className={styles.sign} style={{ backgroundColor: `var(--${type})` }}>
        {fitsIcon(name) && <Icon name={type} />} {name}
      </b>
      <span className={styles.formula}>
        {departmentShorthand(id).map((line) => (
          <Glyphs key={line} text={line} />
        ))}
      </span>
    </>
  );
});
