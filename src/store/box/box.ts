/** The owner's box, kept with the library. */
import type { BoxFigures } from '../../engine';
import { BOX_VERSION, EMPTY_BOX, readBox, type Box } from '../../records/box';
import { collection } from '../library/collections';
import { withChange, type BoxChange } from './facts';
import { mergeBoxes } from './merging';

const KEY = 'figures';

export const boxes = collection<Box>('box', {
  version: BOX_VERSION,
  read(value) {
    const box = readBox(value);
    return box.ok ? box.value : undefined;
  },
  merge: (ours, theirs) => mergeBoxes(ours, theirs).box,
});

/** Null if the browser's storage does not answer. */
export const loadBox = (): Promise<Box | null> =>
  boxes.get(KEY).then(
    (box) => box ?? EMPTY_BOX,
    () => null,
  );

/**
 * Changes the box as it is on the disk, so that nothing done in another tab is lost. Returns the change that was made:
 * none if it no longer fits the box.
 */
export async function changeBox(changeFor: (box: Box) => BoxChange): Promise<BoxChange | undefined> {
  let made: BoxChange | undefined;
  await boxes.update(KEY, (box = EMPTY_BOX) => {
    const change = changeFor(box);
    const changed = withChange(box, change);
    made = changed.ok ? change : undefined;
    return changed.ok ? changed.value : box;
  });
  return made;
}

export const onBoxChange = boxes.onChange;

/** What a new game or sheet is played with. It takes a copy, so that a later correction leaves it as it was. */
export const newFigures = async (): Promise<BoxFigures | undefined> => (await loadBox())?.figures;
