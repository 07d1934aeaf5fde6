import type { Figures } from '../figures';

export const timelineTiles: Figures['timelineTiles'] = {
  '1a': ['west', 'donation', 'midwest', 'east'],
  '1b': ['donation', 'east', 'west', 'midwest'],
  '2a': ['south', 'east', 'donation', 'west'],
  '2b': ['south', 'west', 'midwest', 'donation'],
  '3a': ['east', 'midwest', 'west', 'donation'],
  '3b': ['east', 'south', 'donation', 'midwest'],
  '4a': ['south', 'west', 'east', 'donation'],
  '4b': ['west', 'south', 'donation', 'east'],
  '5a': ['donation', 'south', 'midwest', 'west'],
  '5b': ['midwest', 'donation', 'west', 'south'],
  '6a': ['west', 'donation', 'south', 'midwest'],
  '6b': ['donation', 'west', 'south', 'east'],
  '7a': ['midwest', 'east', 'donation', 'south'],
  '7b': ['east', 'midwest', 'south', 'donation'],
  '8a': ['donation', 'midwest', 'east', 'south'],
  '8b': ['midwest', 'donation', 'east', 'west'],
};

export const timelineEnd: Figures['timelineEnd'] = {
  hr: 'east',
  management: 'midwest',
  construction: 'south',
  research: 'west',
};
