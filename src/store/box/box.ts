/** The owner's box, kept with the library. */
import type { BoxFigures } from '../../engine';
import { BOX_VERSION, EMPTY_BOX, readBox, type Box } from '../../records/box';
import { collection } from '../library/collections';

const KEY = 'figures';

const boxes = collection<Box>('box', {
  version: BOX_VERSION,
  read(value) {
    const box = readBox(value);
    return box.ok ? box.value : undefined;
  },
});

/** Null if the browser's storage does not answer. */
export const loadBox = (): Promise<Box | null> =>
  boxes.get(KEY).then(
    (box) => box ?? EMPTY_BOX,
    () => null,
  );

/** The box must have passed `readBox`. */
export const saveBox = (box: Box): Promise<void> => boxes.put(KEY, box);

export const onBoxChange = boxes.onChange;

/** What a new game or sheet is played with. It takes a copy, so that a later correction leaves it as it was. */
export const newFigures = async (): Promise<BoxFigures | undefined> => (await loadBox())?.figures;
