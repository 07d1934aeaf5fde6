import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { editionOf } from '../../../src/engine';
import { useGame } from '../../../src/store/game/inPlay';
import { fullGame, games } from '../../support/examples';
import { confirmButton, openDrawer, piece, sitDown, touch } from './screen';

const { input } = fullGame;
const at = (count) => sitDown(input, input.moves.slice(0, count));
const game = () => useGame.getState();
const moveCount = () => game().record.moves.length;
const press = (key, more = {}) => fireEvent.keyDown(document.body, { key, ...more });
const prompt = () => screen.getByRole('contentinfo');

/** Moves of the full game: round 1's choice, its first build, and a donation that needs goods sold. */
const [CHOICE, BUILD, SHORT_OF_MONEY] = [15, 17, 70];

describe('choosing', () => {
  test('a Timeline row is previewed, and only the confirmation turns the card', async () => {
    at(CHOICE);
    touch('row:construction');
    touch('row:construction');
    expect(game().view.andrew.card).toBeNull();
    expect(await within(prompt()).findByText(/2 uses of Construction.*Andrew gains /)).toBeVisible();
    fireEvent.click(confirmButton());
    expect(game().view.andrew.card).toBe(input.deal.deck[0]);
  });

  test('a half-made choice is cancelled by the button, by Escape or by touching the piece again', () => {
    at(3);
    for (const cancel of [
      () => fireEvent.click(screen.getByText('Cancel')),
      () => press('Escape'),
      () => touch('lying:c1'),
    ]) {
      touch('lying:c1');
      expect(piece('room:c2')).toHaveAttribute('data-status', 'legal');
      cancel();
      expect(piece('room:c2')).not.toHaveAttribute('data-status');
    }
    expect(moveCount()).toBe(3);
  });

  test('ending a step says first what it would give up', () => {
    at(3);
    press('e');
    expect(prompt()).toHaveTextContent('This gives up 6 moves.');
    expect(game().view.step).toBe('staffing');
    press('e');
    expect(game().view.step).toBe('activation');
  });

  test('a sale that would cover a cost is offered, is not made unasked, and is undone with its purchase', () => {
    const { donation } = input.moves[SHORT_OF_MONEY + 2];
    const early = input.moves.slice(0, SHORT_OF_MONEY + 2).filter((_, index) => index !== SHORT_OF_MONEY);
    sitDown(input, early);
    const { money, goods } = game().view.you;
    touch(`donation:${donation}`);
    expect(prompt()).toHaveTextContent(new RegExp(`Donate to .*, after selling ${10 - money} goods`));
    expect(game().view.you.goods).toBe(goods);
    fireEvent.click(confirmButton());
    expect(game().view.you).toMatchObject({ money: 0, goods: goods - (10 - money) });
    expect(game().view.you.donations).toContain(donation);
    press('z');
    expect(game().view.you).toMatchObject({ money, goods });
  });

  test('after Cancel the focus is back on the piece that began the choice', () => {
    at(CHOICE);
    vi.spyOn(HTMLElement.prototype, 'offsetParent', 'get').mockReturnValue(document.body);
    onTestFinished(() => vi.restoreAllMocks());
    touch('row:research');
    fireEvent.click(screen.getByText('Cancel'));
    expect(piece('row:research')).toHaveFocus();
  });

  test('by touch, a move that spends something waits for a yes', () => {
    at(3);
    fireEvent.pointerDown(document.body, { pointerType: 'touch' });
    touch('lying:c1');
    touch('room:c2');
    expect(moveCount()).toBe(3);
    fireEvent.pointerDown(document.body, { pointerType: 'mouse' });
    fireEvent.click(confirmButton());
    expect(moveCount()).toBe(4);
  });
});

describe('what cannot be used says why', () => {
  test.each([
    [BUILD, 'site:denver:0', /This site is taken/],
    [BUILD, 'site:washington:2', /No Public Infrastructure disk is waiting/],
    [BUILD, 'track:west:1', /takes 2 study, and you have 0/],
    [BUILD, 'station:b2:0', /Only Construction Departments work/],
    [CHOICE, 'donation:health-east', /when the event is a donation/],
  ])('after %i moves, %s', async (count, key, why) => {
    at(count);
    touch(key);
    expect(await screen.findByText(why)).toBeVisible();
  });
});

describe('Andrew', () => {
  test('his turn is shown, announced and logged', async () => {
    at(CHOICE);
    touch('row:hr');
    fireEvent.click(confirmButton());
    const slide = /banks \d+ VP/;
    expect(screen.getByLabelText('Details')).toHaveTextContent(slide);
    expect(document.querySelector('[data-announcer]')).toHaveTextContent(slide);
    openDrawer('log');
    expect(await screen.findByRole('log')).toHaveTextContent(slide);
    expect(screen.getByRole('log')).toHaveTextContent('The Event step had nothing more to offer');
  });

  test('the page is the same whatever his face-down cards are', () => {
    const { cards } = editionOf(input);
    const back = (id) =>
      cards.filter((card) => card.id === id).map(({ deck, action }) => (deck === 'normal' ? action : '?'))[0];
    const twin = (id) =>
      cards.find((card) => back(card.id) === back(id) && !input.deal.deck.includes(card.id)).id;
    const [first, second, ...rest] = input.deal.deck;
    const pageWith = (deck) => {
      const { container, unmount } = sitDown(
        { ...input, deal: { ...input.deal, deck } },
        input.moves.slice(0, CHOICE),
      );
      const html = container.innerHTML;
      unmount();
      // React numbers its ids on from one page to the next.
      return html.replaceAll(/_r_\w+_/g, 'id');
    };
    expect(pageWith([twin(first), second, ...rest.toReversed()])).toBe(pageWith(input.deal.deck));
  });

  test('the card browser marks the cards seen, and those that fit the back', async () => {
    at(31);
    fireEvent.click(screen.getByText('Cards'));
    const cards = await screen.findByRole('group', { name: 'Cards' });
    expect(within(cards).getAllByRole('listitem')).toHaveLength(40);
    expect(within(cards).getAllByText(/Seen in round/)).toHaveLength(2);
    const advancedSeen = input.deal.deck.slice(0, 2).filter((id) => id.startsWith('A')).length;
    expect(game().view.backs.current).toBe('unknown');
    expect(within(cards).getAllByText('Fits the back')).toHaveLength(20 - advancedSeen);
  });
});

test('the Welfare sale and payments that the app makes for you are in the log', async () => {
  sitDown(games[0].input, games[0].input.moves);
  openDrawer('log');
  expect(await screen.findByRole('log')).toHaveTextContent(/The game is over\..*You pay .* for \d+ VP/);
});

describe('undo', () => {
  test('the keys undo and redo', () => {
    at(5);
    press('z', { ctrlKey: true });
    expect(moveCount()).toBe(4);
    press('y');
    expect(moveCount()).toBe(5);
  });

  test('the keys work on a Cyrillic layout, and follow the letters on a Latin one', () => {
    at(5);
    press('я', { code: 'KeyZ', ctrlKey: true });
    expect(moveCount()).toBe(4);
    press('y', { code: 'KeyZ' });
    expect(moveCount()).toBe(5);
  });

  test('a held key stops at each card, in a game that is already marked too', () => {
    at(31);
    const hold = () => Array.from({ length: 20 }, () => press('z', { repeat: true }));
    hold();
    expect(game().view.round).toBe(3);
    fireEvent.click(screen.getByText('Go back anyway'));
    hold();
    expect(game().view.round).toBe(2);
    expect(screen.getByText('Stay here')).toHaveFocus();
  });

  test('going back past a card takes a warning, and marks the game', async () => {
    at(BUILD);
    press('z');
    expect(moveCount()).toBe(BUILD);
    fireEvent.click(await screen.findByText('Go back anyway'));
    expect(game().view.step).toBe('choice');
    expect(game().record.assisted).toEqual(['rewind']);
  });
});

test('a stray H asks before it marks the game', () => {
  at(CHOICE);
  press('h');
  fireEvent.click(screen.getByText('Not now'));
  expect(screen.queryByLabelText('The coach’s hint')).toBeNull();
  expect(game().record.assisted).toBeUndefined();
});
