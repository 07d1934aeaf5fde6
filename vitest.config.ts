import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vitest/config';
import app from './vite.config.ts';

/** These layers keep no state, so their tests can share loaded, warmed-up modules. One that mocks cannot. */
const stateless = ['engine', 'records', 'words', 'coach']
  .flatMap((layer) =>
    readdirSync(`tests/${layer}`, { recursive: true }).map((file) =>
      `tests/${layer}/${file}`.replaceAll('\\', '/'),
    ),
  )
  .filter((file) => file.endsWith('.test.ts') && !/\bvi\./.test(readFileSync(file, 'utf8')));

/**
 * Vitest reaches each import through a chain of getters, which is a large part of the time in the engine's and the coach's loops.
 * Their exports never change, so each module ends by making them plain values. That leaves the object a hash table, until
 * V8 sees it looked through often enough as a prototype; the coach's tests then take two fifths less time.
 */
const plainExports: Plugin = {
  name: 'plain-exports',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/(engine|coach)\/.*\.ts$/ },
    handler: (code) => ({
      code: `${code}
        for (const [name, value] of Object.entries(__vite_ssr_exports__))
          if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
        for (let lookups = 0; lookups < 100; lookups++) Object.create(__vite_ssr_exports__).absent;`,
      map: null,
    }),
  },
};

export default defineConfig((env) => ({
  plugins: [app(env).plugins, plainExports],
  test: {
    pool: 'threads',
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'stateless', include: stateless, isolate: false } },
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: stateless } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/quick-react.ts', 'tests/support/dom.ts'],
        },
      },
    ],
  },
}));
