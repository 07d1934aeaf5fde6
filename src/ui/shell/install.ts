import { create } from 'zustand';

/** Chromium's offer to install the app. It comes once, early, and is kept until the player wants it. */
export const useInstall = create<{ install?(): void }>(() => ({}));

globalThis.addEventListener?.('beforeinstallprompt', (offer) => {
  function install() {
    useInstall.setState({ install: undefined });
    void (offer as Event & { prompt(): Promise<unknown> }).prompt();
  }
  useInstall.setState({ install });
});

export const isInstalled = (): boolean =>
  globalThis.matchMedia?.('(display-mode: standalone)').matches ?? false;
