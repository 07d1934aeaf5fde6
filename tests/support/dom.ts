import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(cleanup);

// What jsdom lacks of a browser.
globalThis.ResizeObserver ??= class {
  observe() {}
  disconnect() {}
};
document.getAnimations ??= () => [];
HTMLDialogElement.prototype.showModal ??= function () {
  this.open = true;
};
