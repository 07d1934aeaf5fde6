/** Expands Lingui's macros, for Vite and for Node alike. */
import { transformSync } from '@babel/core';
import linguiMacro from '@lingui/babel-plugin-lingui-macro';

export const USES_MACROS = /@lingui\/(core|react)\/macro/;

/**
 * @param {string} code
 * @param {string} filename
 * @param {true | 'inline'} sourceMaps
 */
export function expandMacros(code, filename, sourceMaps) {
  const result = transformSync(code, {
    filename,
    sourceMaps,
    babelrc: false,
    configFile: false,
    parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    // English stays in the code, so that no English catalogue is loaded.
    plugins: [[linguiMacro, { stripMessageField: false }]],
  });
  return { code: result?.code ?? code, map: result?.map };
}

/** @returns {import('vite').Plugin} */
export const linguiMacros = () => ({
  name: 'lingui-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: USES_MACROS },
    handler: (code, id) => expandMacros(code, id, true),
  },
});
