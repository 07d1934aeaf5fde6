/** The board: it draws a position and reports touches, and knows nothing of its host. */
export { BoardSurface, useSurface, type Marks } from './surface';
export type { Status, Touchable } from './touch/offers';

// The whole table, and what goes with it.
export { Board } from './layout/Board';
export { showHighlighted, showNumberedSites, showSomeSite } from './layout/bringIntoView';
export { Task } from './layout/Task';
export { panesHolding, usePanes } from './layout/panes';
export { NextCall } from './details/NextCall';
export { Standings } from './header/Standings';
export { Motion } from './motion/Motion';
export { SoundButton } from './motion/SoundButton';

// Single parts, for a screen with a layout of its own. Draw one `Tip` beside them.
export * from './singleParts';
export { Tip } from './touch/Tip';
export { inspect, useInspection } from './touch/inspection';

// These need no surface.
export { Glyphs } from './Glyphs';
export { ActionCard, CardBackView } from './andrew/ActionCard';
export { Portrait } from './andrew/Portrait';
export { CardBrowser } from './andrew/CardBrowser';
export { Consequences } from './touch/Consequences';
export { Terms } from './touch/Terms';
export { StandInsContext, type StandIns } from './andrew/standIns';
