import { defineConfig } from 'vite';
import { linguiMacros } from './tools/messages/macros.js';

/** The command line as one file, with its dependencies inlined so that the package needs none. */
export default defineConfig({
  plugins: [linguiMacros()],
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'lib',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    // Constants stay `const`, which the compiler can fold into the coach's loops.
    rolldownOptions: { output: { entryFileNames: 'carnegie-solo.js', topLevelVar: false } },
  },
});
