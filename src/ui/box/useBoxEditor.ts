import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { readBox, type Box } from '../../records/box';
import { changeBox } from '../../store/box/box';
import { changeBetween, isNoChange, undoing, withChange, type BoxChange } from '../../store/box/facts';
import { problemWords } from '../../words/problems';
import type { BoxEditor } from './editing';

/** Changes to the stored box, each saved at once. Undo takes back this tab's own, and nothing else. */
export function useBoxEditor(stored: Box) {
  // A change shows at once, and stands until storage next answers.
  const [shown, setShown] = useState<{ box: Box; over: Box }>();
  const [past, setPast] = useState<BoxChange[]>([]);
  const [status, setStatus] = useState<string>();
  const box = shown?.over === stored ? shown.box : stored;

  async function save(changeFor: (box: Box) => BoxChange, done: string): Promise<BoxChange | undefined> {
    const changed = withChange(box, changeFor(box));
    if (changed.ok) setShown({ box: changed.value, over: stored });
    setStatus(done);
    const made = await changeBox(changeFor);
    if (!made) setStatus(t`That does not fit a change made in another tab, so your box stays as it is.`);
    return made;
  }

  function change(made: BoxChange, done: string) {
    if (isNoChange(made)) return setStatus(done);
    setPast((before) => [...before, made]);
    void save(() => made, done);
  }

  async function undo(last: BoxChange) {
    setPast(past.slice(0, -1));
    const made = await save((current) => undoing(last, current), t`Undone.`);
    if (made && isNoChange(made)) setStatus(t`That has been changed again elsewhere, so it stays.`);
  }

  const editor: BoxEditor = {
    box,
    change,
    keep(wanted, done) {
      const read = readBox(wanted);
      if (!read.ok) return problemWords(read.error);
      change(changeBetween(box, read.value), done);
      return undefined;
    },
  };
  const last = past.at(-1);
  return { editor, status, undo: last && (() => void undo(last)) };
}
