import { memo } from 'react';
import { ornament } from '../ornament';
import { DragGhost } from './DragGhost';
import type { StageProps } from './Stage';

const Stage = ornament(() => import('./Stage'));

/** All that moves above the table: an employee being dragged, and each move as it is acted out. */
export const Motion = memo(function Motion(props: StageProps) {
  return (
    <>
      <DragGhost />
      <Stage {...props} />
    </>
  );
});
