type Input = 'mouse' | 'touch' | 'keyboard';

let input: Input = 'mouse';

addEventListener(
  'pointerdown',
  ({ pointerType }) => (input = pointerType === 'touch' || pointerType === 'pen' ? 'touch' : 'mouse'),
  true,
);
addEventListener('keydown', () => (input = 'keyboard'), true);

/** What the player used last. Some browsers report every click as a mouse's, so the click itself cannot say. */
export const lastInput = (): Input => input;
