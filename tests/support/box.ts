import { boxes } from '../../src/store/box/box';

/** Puts a whole box in the place of the owner's. */
export const saveBox = (box) => boxes.put('figures', box);
