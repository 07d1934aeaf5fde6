import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface Budget {
  /** Gzipped bytes of script and style that the page needs to draw the home screen and the table. */
  firstLoad: number;
  /** Bytes of the whole build. */
  total: number;
}

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** The entry's files, with all that they import statically. */
function firstFiles(chunks: Rolldown.OutputChunk[]): Set<string> {
  const files = new Set(chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName));
  for (const file of files) {
    const chunk = chunks.find(({ fileName }) => fileName === file);
    for (const next of [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])])
      files.add(next);
  }
  return files;
}

/** Prints the build's sizes, and fails it when one is over budget. */
export function sizeBudget({ firstLoad, total }: Budget): Plugin {
  const sizes: { name: string; bytes: number; limit: number }[] = [];
  let folder = '';
  return {
    name: 'size-budget',
    apply: 'build',
    writeBundle({ dir = '' }, bundle) {
      folder = dir;
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const bytes = [...firstFiles(chunks)].reduce(
        (sum, file) => sum + gzipSync(readFileSync(join(dir, file))).length,
        0,
      );
      sizes.push({ name: 'First load, gzipped', bytes, limit: firstLoad });
    },
    // Last of all, so that the service worker is counted.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (!folder) return;
        const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
          statSync(join(folder, file)),
        );
        sizes.push({
          name: 'Whole build',
          bytes: files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0),
          limit: total,
        });
        const lines = sizes.map(({ name, bytes, limit }) => `${name}: ${kB(bytes)} of ${kB(limit)}`);
        if (sizes.some(({ bytes, limit }) => bytes > limit))
          this.error(`The build is over its size budget.\n${lines.join('\n')}`);
        console.log(lines.join('\n'));
      },
    },
  };
}
