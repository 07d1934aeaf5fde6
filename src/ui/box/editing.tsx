/** What the parts of Your box share: the way to change it, and the dialog in which a change is made. */
import { t } from '@lingui/core/macro';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { Box } from '../../records/box';
import type { BoxChange } from '../../store/box/facts';
import { Button, Dialog, Icon } from '../kit';
import styles from './box.module.css';

export interface BoxEditor {
  box: Box;
  /** Saves a changed box and says what was `done`, or returns why no box could be so. */
  keep(box: Box, done: string): string | undefined;
  change(change: BoxChange, done: string): void;
}

/** The entries of each dialog, which outlast it until they are saved or cancelled: a stray tap outside loses nothing. */
export function useDrafts<Draft>() {
  const [drafts, setDrafts] = useState<Partial<Record<string, Draft>>>({});
  return [drafts, (key: string, draft?: Draft) => setDrafts((all) => ({ ...all, [key]: draft }))] as const;
}

interface Props {
  title: string;
  /** The words of the button that saves. */
  save: string;
  /** Returns the reason if it is refused. */
  onSave(): string | undefined;
  onDiscard(): void;
  onClose(): void;
  /** Further buttons. */
  actions?: ReactNode;
  children: ReactNode;
}

export function EditDialog({ title, save, onSave, onDiscard, onClose, actions, children }: Props) {
  const [refusal, setRefusal] = useState<string>();
  function leave() {
    onDiscard();
    onClose();
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    const reason = onSave();
    setRefusal(reason);
    if (!reason) leave();
  }
  const footer = (
    <>
      <p role="alert" className={styles.refusal}>
        {refusal}
      </p>
      {actions}
      <Button onClick={leave}>{t`Cancel`}</Button>
      <Button tone="primary" type="submit" form={FORM}>
        {save}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={footer}>
      <form id={FORM} className={styles.fields} onSubmit={submit} onChange={() => setRefusal(undefined)}>
        {children}
      </form>
    </Dialog>
  );
}

const FORM = 'box-form';

export const ASSUMED = t({
  message: 'assumed',
  comment: 'A flag on a figure that nobody has read from a real box.',
});

interface ConfirmProps {
  figure: string;
  confirmed: boolean;
  onConfirm(): void;
}

/** The one press that confirms an assumed figure. It stays afterwards, so that no other slides under the finger. */
export const ConfirmButton = ({ figure, confirmed, onConfirm }: ConfirmProps) => (
  <Button
    tone={confirmed ? 'quiet' : 'plain'}
    aria-label={
      confirmed
        ? t({ message: `Yours: ${figure}`, comment: 'A figure that was confirmed, as a sentence.' })
        : t({ message: `Right: ${figure}`, comment: 'A button that confirms a figure, given as a sentence.' })
    }
    aria-disabled={confirmed}
    className={styles.confirm}
    onClick={confirmed ? undefined : onConfirm}
  >
    <Icon name="check" />{' '}
    {confirmed
      ? t({ message: 'Yours', context: 'a figure that was confirmed' })
      : t({ message: 'Right', context: 'a button: the figure is as on the board' })}
  </Button>
);
