import type { Plugin } from 'vite';

/** `index.html` tells an older browser why it cannot start. */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'];

/**
 * The build lowers syntax, and TypeScript's `lib` bars the later built-ins. These are what neither catches, and what
 * one of the oldest browsers lacks. Whatever is merely ignored there, such as `text-wrap: balance`, may be used.
 */
const TOO_NEW = {
  script:
    /\b(?:checkVisibility|(?:show|hide|toggle)Popover|popover(?:Target)?=|AbortSignal\.any|requestIdleCallback|startViewTransition|URL\.(?:canParse|parse)|onScrollEnd|light-dark\()/,
  style:
    /light-dark\(|&[ .:>[]|@starting-style|@scope|\bsubgrid\b|anchor-name|position-area|allow-discrete|:popover-open|@container[^{]*style\(|(?:rgb|hsl|hwb|lab|lch|color)\(from |[(: ](?:round|mod|abs|sign)\(/,
};

export const tooNewIn = (kind: keyof typeof TOO_NEW, code: string): string | undefined =>
  TOO_NEW[kind].exec(code)?.[0];

/** Fails a build that one of the oldest browsers could not run or draw. */
export function oldestBrowsers(): Plugin {
  const refusal = (found: string, file: string) =>
    `${file} uses "${found}", which is too new for one of ${OLDEST_BROWSERS.join(', ')}.`;
  return {
    name: 'oldest-browsers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /node_modules/ } },
      handler(code, id) {
        const found = tooNewIn('script', code);
        if (found) this.error(refusal(found, id));
      },
    },
    writeBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type !== 'asset' || !output.fileName.endsWith('.css')) continue;
        const found = tooNewIn('style', String(output.source));
        if (found) this.error(refusal(found, output.fileName));
      }
    },
  };
}
