import type { Edition } from '../../engine';
import { catalogueSections } from './catalogue';
import { contestSections } from './contest';
import { mapSections } from './map';
import { noteSections } from './notes';
import { playSections } from './play';
import type { Section } from './shape';
import { strategySections } from './strategy';

export type * from './shape';
export * from './symbols';

/** The whole reference, in reading order, with an edition's figures. */
export const sectionsOf = (edition: Edition): Section[] =>
  [playSections, mapSections, catalogueSections, contestSections, strategySections, noteSections].flatMap(
    (part) => part(edition),
  );
