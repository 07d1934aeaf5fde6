import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import app from './vite.config.ts';

/** These layers keep no state, so their tests can share loaded, warmed-up modules. One that mocks cannot. */
const stateless = ['engine', 'records', 'words', 'coach']
  .flatMap((layer) =>
    readdirSync(`tests/${layer}`, { recursive: true }).map((file) =>
      `tests/${layer}/${file}`.replaceAll('\\', '/'),
    ),
  )
  .filter((file) => file.endsWith('.test.ts') && !/\bvi\./.test(readFileSync(file, 'utf8')));

/** Under Vitest each use of an import is a call, which halves the coach’s speed. Node runs these layers itself. */
const native = {
  pool: 'forks',
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [/\/src\/(engine|records|coach)\/.*\.ts$/] } },
};

export default defineConfig((env) => ({
  plugins: app(env).plugins,
  test: {
    pool: 'threads',
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'stateless', include: stateless, isolate: false, ...native } },
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: stateless } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/dom.ts'],
        },
      },
    ],
  },
}));
