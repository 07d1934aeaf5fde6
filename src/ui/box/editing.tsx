/** What the parts of Your box share: the way to change it, and the dialog in which a change is made. */
import { useState, type FormEvent, type ReactNode } from 'react';
import type { Box } from '../../records/box';
import { Button, Dialog, Icon } from '../kit';
import styles from './box.module.css';

export interface BoxEditor {
  box: Box;
  /** Saves a changed box and says what was `done`, or returns why no box could be so. */
  keep(box: Box, done: string): string | undefined;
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
      <Button onClick={leave}>Cancel</Button>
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

interface ConfirmProps {
  figure: string;
  confirmed: boolean;
  onConfirm(): void;
}

/** The one press that confirms an assumed figure. It stays afterwards, so that no other slides under the finger. */
export const ConfirmButton = ({ figure, confirmed, onConfirm }: ConfirmProps) => (
  <Button
    tone={confirmed ? 'quiet' : 'plain'}
    aria-label={`${confirmed ? 'Yours' : 'Right'}: ${figure}`}
    aria-disabled={confirmed}
    className={styles.confirm}
    onClick={confirmed ? undefined : onConfirm}
  >
    <Icon name="check" /> {confirmed ? 'Yours' : 'Right'}
  </Button>
);
