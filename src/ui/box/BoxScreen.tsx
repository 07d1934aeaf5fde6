import { Download, FolderOpen, RotateCcw, Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { MAX_RECORD_BYTES } from '../../records';
import { boxFile, EMPTY_BOX, readBox, readBoxFile, type Box } from '../../records/box';
import { saveBox } from '../../store/box/box';
import { assumedCount } from '../../store/box/corrections';
import { dayOf } from '../../store/library/days';
import { counted } from '../../words';
import { problemWords } from '../../words/problems';
import { Button, Card, Confirm, Icon } from '../kit';
import { download } from '../shell/download';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import styles from './box.module.css';
import { CitiesCard } from './CitiesCard';
import { CompanyCard } from './CompanyCard';
import type { BoxEditor } from './editing';
import { TabsCard } from './TabsCard';
import { TilesCard } from './TilesCard';
import { UNREAD_BOX, useBox } from './useBox';

const isEmpty = ({ figures, tiles, confirmed }: Box): boolean =>
  !figures && tiles.length + confirmed.length === 0;

function FilesCard({ box, keep }: BoxEditor) {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const [replacing, setReplacing] = useState<{ next: Box; file?: string }>();
  function replace({ next, file }: { next: Box; file?: string }) {
    keep(
      next,
      file ? `The figures of ${file} are in your box.` : 'Your box is back to the app’s own figures.',
    );
    setReplacing(undefined);
  }
  async function open(file: File) {
    // One byte over the limit is enough to refuse it.
    const read = readBoxFile(new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
    setRefusal(read.ok ? undefined : `${file.name} was not imported. ${problemWords(read.error)}`);
    if (read.ok) (isEmpty(box) ? replace : setReplacing)({ next: read.value, file: file.name });
  }
  return (
    <Card title="Keeping and sharing" className={styles.card}>
      <p>
        Your box is in the library’s export too. Import also takes the figures of any game or sheet that has
        some.
      </p>
      <div className={styles.buttons}>
        <Button
          disabled={isEmpty(box)}
          onClick={() =>
            download(`carnegie-box-${dayOf()}.json`, `${JSON.stringify(boxFile(box), null, 2)}\n`)
          }
        >
          <Download size={16} /> Export
        </Button>
        <Button onClick={() => picker.current?.click()}>
          <FolderOpen size={16} /> Import
        </Button>
        <Button tone="danger" disabled={isEmpty(box)} onClick={() => setReplacing({ next: EMPTY_BOX })}>
          <RotateCcw size={16} /> Reset
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="A file of figures"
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
      {replacing && (
        <Confirm
          danger
          title={replacing.file ? 'Replace your box?' : 'Reset your box?'}
          yes={replacing.file ? 'Replace it' : 'Reset it'}
          no="Keep mine"
          onYes={() => replace(replacing)}
          onNo={() => setReplacing(undefined)}
        >
          Your corrections and tiles go. Games already begun keep the figures that they have.
        </Confirm>
      )}
    </Card>
  );
}

const PARTS = [
  ['Company', 'department', CompanyCard],
  ['Tabs', 'study', TabsCard],
  ['Cities', 'town', CitiesCard],
  ['Tiles', 'donation', TilesCard],
  ['Sharing', 'link', FilesCard],
] as const;

function turnTo(name: string) {
  const part = document.getElementById(`box-${name}`);
  part?.focus({ preventScroll: true });
  part?.scrollIntoView();
}

function OpenBox({ stored }: { stored: Box }) {
  // A change shows at once, and stands until storage next answers: two quick presses must not start from one box.
  const [changed, setChanged] = useState<{ box: Box; over: Box }>();
  const [past, setPast] = useState<Box[]>([]);
  const [done, setDone] = useState<string>();
  const box = changed?.over === stored ? changed.box : stored;
  const left = assumedCount(box);

  function store(next: Box, past: Box[], done: string) {
    setChanged({ box: next, over: stored });
    setPast(past);
    setDone(done);
    void saveBox(next);
  }
  const editor: BoxEditor = {
    box,
    keep(wanted, done) {
      const read = readBox(wanted);
      if (!read.ok) return problemWords(read.error);
      store(read.value, [...past, box], done);
      return undefined;
    },
  };
  const previous = past.at(-1);

  return (
    <div className={styles.box}>
      <nav aria-label="Parts of your box" className={styles.contents}>
        {PARTS.map(([name, icon]) => (
          <Button key={name} onClick={() => turnTo(name)}>
            <Icon name={icon} /> {name}
          </Button>
        ))}
      </nav>
      {PARTS.map(([name, , Part]) => (
        <div key={name} id={`box-${name}`} tabIndex={-1} className={styles.part}>
          <Part {...editor} />
        </div>
      ))}
      <div className={styles.bar}>
        <p role="status">
          <b>
            {left > 0 ? `${counted(left, 'assumed figure')} to check.` : 'No figure is assumed any more.'}
          </b>{' '}
          {done}
        </p>
        <Button
          tone="bar"
          data-once
          aria-disabled={!previous}
          onClick={() => previous && store(previous, past.slice(0, -1), 'Undone.')}
        >
          <Undo2 size={18} /> Undo
        </Button>
      </div>
    </div>
  );
}

/** An owner's corrections and tiles, which new games are played with. */
export default function BoxScreen() {
  const box = useBox();
  return (
    <Page title="Your box">
      <PageTitle title="Your box">
        Some figures could be read only from photographs, or not at all. Check them against your copy: new
        games use yours, and games already begun never change.
      </PageTitle>
      {box ? <OpenBox stored={box} /> : box === null ? <p role="alert">{UNREAD_BOX}</p> : <Loading />}
    </Page>
  );
}
