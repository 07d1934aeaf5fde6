/** Builds the app into dist/ and the command line into lib/. */
import { stop, succeeds } from './steps.js';

for (const config of ['vite.config.ts', 'vite.cli.config.ts']) {
  // Any other NODE_ENV would ship React's development build.
  if (
    !succeeds(`vite build --config ${config} --logLevel warn`, { NODE_ENV: 'production' }, ['ignore', 2, 2])
  )
    stop(`The build of ${config} failed.`);
}
