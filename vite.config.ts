import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { sizeBudget } from './tools/build/budget.ts';

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    react(),
    VitePWA({
      // A new version waits until the player accepts it: see src/ui/shell/UpdateBanner.tsx.
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
      },
      manifest: {
        name: 'Carnegie Solo',
        short_name: 'Carnegie',
        description: 'Play the board game Carnegie alone against Andrew. An unofficial fan work.',
        theme_color: '#123c3f',
        background_color: '#123c3f',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    sizeBudget({ home: 110_000, table: 90_000, total: 2_000_000 }),
  ],
  // Short class names save script and style alike.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  build: {
    modulePreload: { polyfill: false },
    // These layers only define things, so what a screen does not use can stay out of its download.
    rolldownOptions: {
      treeshake: { moduleSideEffects: (id) => !/src\/(engine|words|records|ui\/kit)\/.*\.tsx?$/.test(id) },
    },
  },
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/quick-react.ts', 'tests/support/dom.ts'],
          testTimeout: 120_000,
        },
      },
    ],
  },
}));
