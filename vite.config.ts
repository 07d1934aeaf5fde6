import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS, oldestBrowsers } from './tools/build/browsers.ts';
import { sizeBudget } from './tools/build/budget.ts';
import { linguiMacros } from './tools/messages/macros.js';
import { pageTranslations } from './tools/messages/page.ts';

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [
    linguiMacros(),
    lingui({ failOnCompileError: true }),
    pageTranslations(),
    react(),
    VitePWA({
      // A new version waits until the player accepts it: see src/ui/shell/updates.ts.
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
        // Only the player's own language is fetched and kept.
        globIgnores: ['locales/*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        // The app reads no query, and links gather them on the way.
        ignoreURLParametersMatching: [/.*/],
        importScripts: ['across-updates.js'],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: 'CacheFirst',
            options: { cacheName: 'carnegie-solo-earlier', matchOptions: { ignoreVary: true } },
          },
          {
            urlPattern: /\/locales\/[^/]+$/,
            handler: 'StaleWhileRevalidate',
            options: { cacheName: 'carnegie-solo-languages', matchOptions: { ignoreVary: true } },
          },
        ],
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
    oldestBrowsers(),
    sizeBudget({ home: 120_000, table: 120_000, total: 3_000_000 }),
  ],
  // Short class names save script and style alike.
  css: { modules: command === 'build' ? { generateScopedName: '[hash:base64:5]' } : {} },
  // Constants stay `const`, which the compiler can fold into the coach's loops.
  worker: { rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    // These layers only define things, so what a screen does not use can stay out of its download.
    rolldownOptions: {
      output: {
        // A catalogue keeps its address from one version to the next, so that an update can fetch it.
        chunkFileNames: ({ facadeModuleId }) =>
          facadeModuleId?.endsWith('.po') ? 'locales/[name].js' : 'assets/[name]-[hash].js',
      },
      treeshake: { moduleSideEffects: (id) => !/src\/(engine|words|records|ui\/kit)\/.*\.tsx?$/.test(id) },
    },
  },
}));
