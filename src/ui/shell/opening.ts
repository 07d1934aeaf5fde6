import { create } from 'zustand';

/** The files that were picked or dropped, and are waiting their turn, and whether one is being saved. */
export const useOpening = create(() => ({ files: [] as File[], saving: false, exporting: false }));

export const exportLibrary = (): void => useOpening.setState({ exporting: true });

export function openFiles(picked: Iterable<File> | null | undefined): void {
  const added = [...(picked ?? [])];
  useOpening.setState(({ files }) => ({ files: [...files, ...added] }));
}
