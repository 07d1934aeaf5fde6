import { create } from 'zustand';

/** The files that were picked or dropped, and are waiting their turn. */
export const useOpening = create<{ files: File[] }>(() => ({ files: [] }));

export function openFiles(picked: Iterable<File> | null | undefined): void {
  const added = [...(picked ?? [])];
  useOpening.setState(({ files }) => ({ files: [...files, ...added] }));
}
