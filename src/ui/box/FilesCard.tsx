import { t } from '@lingui/core/macro';
import { Download, FolderOpen, RotateCcw } from 'lucide-react';
import { useRef, useState } from 'react';
import { MAX_RECORD_BYTES } from '../../records';
import { boxFile, EMPTY_BOX, readBoxFile, type Box } from '../../records/box';
import { factsOf, type BoxChange } from '../../store/box/facts';
import { mergeBoxes } from '../../store/box/merging';
import { dayOf } from '../../store/library/days';
import { problemWords } from '../../words/problems';
import { Button, Card, Confirm } from '../kit';
import { download } from '../shell/download';
import { boxConflict } from '../shell/transfer/conflicts';
import { ConflictsDialog } from '../shell/transfer/ConflictsDialog';
import { boxGainWords, choiceLines } from '../shell/transfer/reportWords';
import styles from './box.module.css';
import type { BoxEditor } from './editing';

const exportBox = (box: Box) =>
  download(`carnegie-box-${dayOf()}.json`, `${JSON.stringify(boxFile(box), null, 2)}\n`);

export function FilesCard({ box, keep, change }: BoxEditor) {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const [resetting, setResetting] = useState(false);
  const [asking, setAsking] = useState<{ conflicts: BoxChange[]; gain?: string }>();
  const empty = factsOf(box).length === 0;

  async function open(picked: File) {
    const file = picked.name;
    // One byte over the limit is enough to refuse it.
    const read = readBoxFile(new Uint8Array(await picked.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
    setRefusal(read.ok ? undefined : [t`${file} was not imported.`, problemWords(read.error)].join(' '));
    if (!read.ok) return;
    const { gained, conflicts } = mergeBoxes(box, read.value);
    const gain = boxGainWords(gained);
    change({ from: [], to: gained }, gain ?? (conflicts.length > 0 ? '' : t`${file} has nothing new.`));
    if (conflicts.length > 0) setAsking({ conflicts, gain });
  }

  function settle({ conflicts, gain }: NonNullable<typeof asking>, chosen: boolean[]) {
    const taken = conflicts.filter((_, index) => chosen[index]);
    const all = { from: taken.flatMap(({ from }) => from), to: taken.flatMap(({ to }) => to) };
    change(all, [gain ?? [], choiceLines(conflicts.length, taken.length)].flat().join(' '));
    setAsking(undefined);
  }

  function reset() {
    keep(EMPTY_BOX, t`Your box is back to the app’s own figures.`);
    setResetting(false);
  }

  return (
    <Card title={t`Keeping and sharing`} className={styles.card}>
      <p>
        {t`Your box is in the library’s export too. Import adds the figures of another box, or of any game or sheet that has some.`}
      </p>
      <div className={styles.buttons}>
        <Button disabled={empty} onClick={() => exportBox(box)}>
          <Download size={16} /> {t`Export`}
        </Button>
        <Button onClick={() => picker.current?.click()}>
          <FolderOpen size={16} /> {t`Import`}
        </Button>
        <Button tone="danger" disabled={empty} onClick={() => setResetting(true)}>
          <RotateCcw size={16} /> {t`Reset`}
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label={t`A file of figures`}
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            // Otherwise picking the same file again would do nothing.
            target.value = '';
          }}
        />
      </div>
      <p role="alert" className={styles.refusal}>
        {refusal}
      </p>
      {asking && (
        <ConflictsDialog
          conflicts={asking.conflicts.map(boxConflict)}
          onDone={(chosen) => settle(asking, chosen)}
        />
      )}
      {resetting && (
        <Confirm
          danger
          title={t`Reset your box?`}
          yes={t`Reset it`}
          no={t`Keep mine`}
          onYes={reset}
          onNo={() => setResetting(false)}
        >
          {t`Your corrections and tiles go. Games already begun keep the figures that they have.`}
        </Confirm>
      )}
    </Card>
  );
}
