/** Lets scripts and browser tests, which run without Vite, import `src/words`. */
import { register } from 'node:module';

register('./hooks.js', import.meta.url);
