import { memo } from 'react';
import type { DepartmentId } from '../../../engine';
import { cx } from '../../kit';
import { DRAWINGS } from './drawings';
import styles from './premises.module.css';

/** A Department's picture, which stands at the right of the box that its room or tile gives it. */
export default memo(function DrawingView({
  department,
  className,
}: {
  department: DepartmentId;
  className?: string;
}) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 48 36.5"
      preserveAspectRatio="xMaxYMax"
      className={cx(styles.drawing, className)}
    >
      {DRAWINGS[department]?.map(([paint, shape], index) => (
        <path key={index} d={shape} data-paint={paint} />
      ))}
    </svg>
  );
});
