import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Props {
  /** The question. */
  title: string;
  /** The buttons' words, which say what each does. */
  yes: string;
  no?: string;
  /** Yes gives something up, so no is the prominent button. */
  danger?: boolean;
  onYes(): void;
  /** Also Escape, the backdrop and the cross. */
  onNo(): void;
  /** What follows from a yes. */
  children: ReactNode;
}

/** The one way to ask "are you sure?". It is open for as long as it is drawn, and the focus starts on no. */
export function Confirm({ title, yes, no = t`Cancel`, danger, onYes, onNo, children }: Props) {
  const actions = (
    <>
      <Button tone={danger ? 'primary' : 'plain'} data-autofocus onClick={onNo}>
        {no}
      </Button>
      <Button tone={danger ? 'danger' : 'primary'} onClick={onYes}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onNo} actions={actions}>
      {typeof children === 'string' ? <p>{children}</p> : children}
    </Dialog>
  );
}
