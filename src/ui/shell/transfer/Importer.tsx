import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { startTransfer } from '../../../store/library/transfer';
import { Button, Dialog } from '../../kit';
import { go } from '../../routes';
import styles from '../shell.module.css';
import type { Conflict } from './conflicts';
import { ConflictsDialog } from './ConflictsDialog';
import { importFile, type Conversation, type ImportQuestion } from './importFile';
import { ProgressDialog, TRANSFER_FAILED, type TransferStage } from './ProgressDialog';

type Stage =
  | { work: TransferStage; onCancel?(): void }
  | { question: ImportQuestion; number: number; answer(choice?: string): void }
  | { conflicts: Conflict[]; answer(taken: boolean[]): void };

/** Reads one file into the library, and says what became of it. */
export default function Importer({ file, onDone }: { file: File; onDone(): void }) {
  const [stage, setStage] = useState<Stage>({ work: { doing: 'checking' } });
  const finish = useEffectEvent((route?: string) => {
    if (route) go(route);
    onDone();
  });

  useEffect(() => {
    const transfer = startTransfer();
    let asked = 0;
    let asking = false;
    const waitFor = <Answer,>(stageFor: (answer: (given: Answer) => void) => Stage) =>
      new Promise<Answer>((resolve) => {
        asking = true;
        setStage(stageFor(resolve));
      }).finally(() => (asking = false));
    const talk: Conversation = {
      // Progress comes by its own channel, so the last of it may arrive after the result.
      work: (work, onCancel) => asking || setStage({ work, onCancel }),
      ask: <Answer extends string>(question: ImportQuestion<Answer>) =>
        waitFor<Answer | undefined>((answer) => ({ question, number: ++asked, answer })),
      choose: (conflicts) => waitFor((answer) => ({ conflicts, answer })),
    };
    void importFile(file, transfer, talk)
      .catch(() =>
        talk.ask<never>({
          title: t`The file was not opened`,
          lines: [TRANSFER_FAILED],
          alert: true,
          dismiss: t`OK`,
        }),
      )
      .then((route) => finish(route));
    return transfer.close;
  }, [file]);

  if ('work' in stage)
    return <ProgressDialog title={t`Importing`} work={stage.work} onCancel={stage.onCancel ?? onDone} />;
  if ('conflicts' in stage) return <ConflictsDialog conflicts={stage.conflicts} onDone={stage.answer} />;

  const { question, number, answer } = stage;
  const actions = (
    <>
      <Button onClick={() => answer()}>{question.dismiss}</Button>
      {Object.entries(question.answers ?? {}).map(([choice, words], index, all) => (
        <Button
          key={choice}
          tone={index === all.length - 1 ? 'primary' : 'plain'}
          onClick={() => answer(choice)}
        >
          {words}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog key={number} title={question.title} onClose={() => answer()} actions={actions}>
      <div className={styles.stack}>
        <b>{file.name}</b>
        <div role={question.alert ? 'alert' : 'status'} className={styles.stack}>
          {question.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
