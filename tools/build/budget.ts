import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface Budget {
  /** Gzipped bytes of script and style that the page needs to draw the home screen. */
  home: number;
  /** The same for the table, beyond those. */
  table: number;
  /** Bytes of the whole build, without the other languages. */
  total: number;
}

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

const CATALOGUES = 'locales';
const ENTRY = 'src/ui/main.ts';
/** The module that the entry imports once it has the language. */
const HOME = 'src/ui/start.tsx';
/** The module that the app fetches ahead to draw a game. */
const TABLE = 'src/ui/Game.tsx';

/** A chunk's file, with all that it imports statically. */
function filesFor(chunks: Rolldown.OutputChunk[], start: Rolldown.OutputChunk | undefined): Set<string> {
  if (!start) throw new Error(`The size budget needs a chunk for each of ${ENTRY}, ${HOME} and ${TABLE}.`);
  const files = new Set([start.fileName]);
  for (const file of files) {
    const chunk = chunks.find(({ fileName }) => fileName === file);
    for (const next of [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])])
      files.add(next);
  }
  return files;
}

/** Prints the build's sizes, and fails it when one is over budget. */
export function sizeBudget({ home, table, total }: Budget): Plugin {
  const sizes: { name: string; bytes: number; limit: number }[] = [];
  let folder = '';
  return {
    name: 'size-budget',
    apply: 'build',
    writeBundle({ dir = '' }, bundle) {
      folder = dir;
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const gzipped = (files: string[]) =>
        files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dir, file))).length, 0);
      const filesOf = (module: string) =>
        filesFor(
          chunks,
          chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))),
        );
      const first = new Set([...filesOf(ENTRY), ...filesOf(HOME)]);
      const game = filesOf(TABLE);
      sizes.push(
        { name: 'Home screen, gzipped', bytes: gzipped([...first]), limit: home },
        {
          name: 'Table, gzipped',
          bytes: gzipped([...game].filter((file) => !first.has(file))),
          limit: table,
        },
      );
    },
    // Last of all, so that the service worker is counted.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (!folder) return;
        const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
          .filter((file) => !file.startsWith(CATALOGUES))
          .map((file) => statSync(join(folder, file)));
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
