import { render } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surviveTranslation } from '../../../src/ui/shell/translation';
import { translate } from '../../support/translate';

/** Texts and elements that come, go and change, side by side and alone in their element. */
const Line = ({ parts, alone }) => (
  <>
    <p>{parts.map((part, index) => (part?.length > 3 ? <b key={index}>{part}</b> : part))}</p>
    <p>{alone}</p>
    <p>{alone.length > 3 ? <i>{alone}</i> : alone}</p>
  </>
);

test('whatever React changes in a translated page is shown, and nothing that it removed', async () => {
  const word = fc.constantFrom('you', '12', '13', 'andrew', 'round');
  const state = fc.record({ parts: fc.array(fc.option(word), { maxLength: 5 }), alone: word });
  const property = fc.asyncProperty(fc.array(state, { minLength: 2, maxLength: 5 }), async (states) => {
    const { container, rerender, unmount } = render(null);
    const stop = surviveTranslation(container);
    for (const { parts, alone } of states) {
      rerender(<Line parts={parts} alone={alone} />);
      expect(container.textContent.toLowerCase()).toBe([...parts, alone, alone].join(''));
      await Promise.resolve();
      translate();
      await Promise.resolve();
      expect(container.textContent).toBe([...parts, alone, alone].join('').toUpperCase());
    }
    unmount();
    stop();
  });
  await fc.assert(property, { seed: 3, numRuns: 80 });
});

test('a figure stays true when the translation has copied its element', async () => {
  const score = (vp) => (
    <p>
      You have <b>{vp}</b> VP
    </p>
  );
  const { container, rerender } = render(score(12));
  const stop = surviveTranslation(container);
  container.firstChild.innerHTML = '<font>Du hast </font><b><font>12</font></b><font> SP</font>';
  await Promise.resolve();
  rerender(score(13));
  expect(container.textContent).toBe('You have 13 VP');
  stop();
});
