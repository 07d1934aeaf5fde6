/** Parts are redrawn only when what they read has changed. One that read too little would go on showing the past. */
import { render } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { randomFrom, TELEGRAPH_OPERATORS, viewOf } from '../../../src/engine';
import { framesOf } from '../../../src/store/game/frames';
import {
  BoardSurface,
  Company,
  Donations,
  MapBoard,
  Supply,
  Tabs,
  Tracks,
  useSurface,
} from '../../../src/ui/board';
import { Round } from '../../../src/ui/board/timeline/Round';
import { roundEvents } from '../../../src/words/table';
import { plausibleBox } from '../../../tools/fit/variants';
import { biasedGame } from '../../support/biased';

vi.mock('../../../src/ui/board/ornament', () => ({ ornament: () => () => null }));

const TheRound = () => <Round surface={useSurface()} />;
const PARTS = [TheRound, MapBoard, Tracks, Company, Tabs, Donations, Supply];
const LOOKING = { statusOf: () => undefined };

const MARKS = [
  {},
  {
    highlighted: [
      ['site', 'chicago', 0],
      ['room', 'a1'],
      ['tab', 'public', 1],
      ['row', 'hr'],
      ['pile', 0],
    ],
  },
  { marks: { dimmed: [['track', 'west', 1]], threatened: [['donation', 'welfare-flat']] } },
];

const partsAt = (frames, index) => (
  <BoardSurface
    table={viewOf(frames[index].state)}
    recent={roundEvents(frames.slice(0, index + 1))}
    touchable={LOOKING}
    {...MARKS[Math.floor(index / 25) % MARKS.length]}
  >
    {PARTS.map((Part, key) => (
      <Part key={key} />
    ))}
  </BoardSurface>
);

/** The words, names, pictures and states in some markup. Within a tag they may come in any order. */
const shownIn = (html) =>
  html
    .replaceAll('&#x27;', "'")
    .replaceAll('&nbsp;', '\u00a0')
    .split('<')
    .map((tag) =>
      tag
        .match(/ (aria-label|d|data-(?!tightness)[\w-]+)="[^"]*"|>.+/g)
        ?.sort()
        .join(''),
    )
    .filter(Boolean);

test('after each move of a game, the parts show what new ones would', () => {
  const { setup, moves } = biasedGame({
    seed: 'redrawing',
    pool: 'open',
    figures: plausibleBox(randomFrom('redrawing')),
    twists: { andrewNetwork: true, departments: [{ id: TELEGRAPH_OPERATORS, cell: 'a1' }] },
  });
  const frames = framesOf({ ...setup, moves });
  const { container, rerender } = render(partsAt(frames, 0));
  const kept = frames.map((_, index) => {
    rerender(partsAt(frames, index));
    return container.innerHTML;
  });
  // Each is far from the one before, so that no answer that was kept for that one can serve it.
  const half = Math.ceil(frames.length / 2);
  const order = [...frames.keys()].sort((a, b) => (a % half) - (b % half));
  for (const index of order) {
    const fresh = shownIn(renderToStaticMarkup(partsAt(frames, index)));
    expect(fresh.length).toBeGreaterThan(500);
    expect(shownIn(kept[index]).join('\n'), `move ${index}`).toBe(fresh.join('\n'));
  }
});
