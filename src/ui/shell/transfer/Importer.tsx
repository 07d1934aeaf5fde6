import { useEffect, useEffectEvent, useState } from 'react';
import { startTransfer } from '../../../store/library/transfer';
import { Button, Dialog } from '../../kit';
import { go } from '../../routes';
import styles from '../shell.module.css';
import { importFile, type Conversation, type ImportQuestion } from './importFile';
import { ProgressDialog, type TransferStage } from './ProgressDialog';

type Stage =
  | { work: TransferStage; onCancel?(): void }
  | { question: ImportQuestion; number: number; answer(choice?: string): void };

/** Reads one file into the library, and says what became of it. */
export default function Importer({ file, onDone }: { file: File; onDone(): void }) {
  const [stage, setStage] = useState<Stage>({ work: { doing: 'Checking' } });
  const finish = useEffectEvent((route?: string) => {
    if (route) go(route);
    onDone();
  });

  useEffect(() => {
    const transfer = startTransfer();
    let asked = 0;
    let asking = false;
    const talk: Conversation = {
      // Progress comes by its own channel, so the last of it may arrive after the result.
      work: (work, onCancel) => asking || setStage({ work, onCancel }),
      ask: <Answer extends string>(question: ImportQuestion<Answer>) =>
        new Promise<Answer | undefined>((resolve) => {
          asking = true;
          function answer(choice?: string) {
            asking = false;
            resolve(choice as Answer | undefined);
          }
          setStage({ question, number: ++asked, answer });
        }),
    };
    void importFile(file, transfer, talk)
      .catch((error: Error) =>
        talk.ask<never>({
          title: 'The file was not opened',
          lines: [error.message],
          alert: true,
          dismiss: 'OK',
        }),
      )
      .then((route) => finish(route));
    return transfer.close;
  }, [file]);

  if ('work' in stage)
    return <ProgressDialog title="Importing" work={stage.work} onCancel={stage.onCancel ?? onDone} />;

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
