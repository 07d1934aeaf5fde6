import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(cleanup);
// Parts that load on demand are compiled when they are first asked for.
configure({ asyncUtilTimeout: 20_000 });

// What jsdom lacks of a browser.
globalThis.ResizeObserver ??= class {
  observe() {}
  disconnect() {}
};
document.getAnimations ??= () => [];
HTMLDialogElement.prototype.showModal ??= function () {
  this.open = true;
};
