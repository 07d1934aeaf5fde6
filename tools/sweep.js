/** Checks every screen's fit at many more sizes than `npm test` does. An argument says how many for each scene. */
import { stop, succeeds } from './steps.js';

const [count = '8'] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) stop(`"${count}" is not a number of sizes.`);
if (!succeeds('node tools/build-all.js') || !succeeds('playwright test fit.spec', { SWEEP: count }))
  stop('The sweep failed.');
