import { dirname, join, relative, sep } from 'node:path';
import js from '@eslint/js';
import a11y from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The layers that each layer may import. */
const LAYERS = {
  engine: [],
  records: ['engine'],
  coach: ['engine', 'records'],
  words: ['engine', 'records', 'coach'],
  store: ['engine', 'words', 'records', 'coach'],
  cli: ['engine', 'words', 'records', 'coach'],
  ui: ['engine', 'words', 'records', 'coach', 'store'],
};

/** The folders of `ui`, lowest first. Each may import only those before it, and `routes`. */
const UI_FOLDERS = [
  'kit',
  'shell',
  'board',
  'coach',
  'help',
  'ladder',
  'new',
  'play',
  'review',
  'pad',
  'guide',
  'practice',
  'companion',
  'box',
  'link',
  'library',
  'stats',
  'home',
];

function layerPatterns(layer) {
  const allowed = LAYERS[layer];
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`,
      message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (layer !== 'ui') patterns.push({ regex: '^react(-dom)?(/|$)', message: 'Only ui draws.' });
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: 'Only cli runs on Node.' });
  if (layer !== 'engine')
    patterns.push({
      regex: 'edition/(first|published)',
      message: "Reach figures through the game's edition.",
    });
  return patterns;
}

const importDirection = Object.keys(LAYERS).map((layer) => ({
  files: [`src/${layer}/**/*.{ts,tsx}`],
  rules: { 'no-restricted-imports': ['error', { patterns: layerPatterns(layer) }] },
}));

const UI = join(import.meta.dirname, 'src/ui');

/** Why a file in one folder of `ui` may not import a path. Both are relative to `ui`, and split. */
function uiFault([from], [to, next]) {
  if (to === from || to === 'routes') return null;
  if (to === '..')
    return ['kit', 'board'].includes(from) && !['engine', 'words'].includes(next)
      ? `ui/${from} knows only engine and words. Hand it what it needs.`
      : null;
  if (!UI_FOLDERS.includes(from)) return `Give ui/${from} its place in UI_FOLDERS.`;
  if (!UI_FOLDERS.slice(0, UI_FOLDERS.indexOf(from)).includes(to))
    return `ui/${from} may not import ui/${to}. Hand it in from above.`;
  return to === 'board' && next ? 'Import the board through its index.' : null;
}

/** It resolves paths, which tells `ui/coach` from `src/coach`, and it sees `import()` too. */
const uiOrder = {
  create({ filename, report }) {
    const parts = (path) => relative(UI, path).split(sep);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const message = uiFault(parts(filename), parts(join(dirname(filename), source.value)));
      if (message) report({ node: source, message });
    }
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};

export default ts.config(
  { ignores: ['dist', 'lib', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/ui/**/*.{ts,tsx}'],
    extends: [hooks.configs.flat.recommended, a11y.flatConfigs.recommended],
    // A box that scrolls has to take the focus, or the keyboard cannot scroll it.
    rules: {
      'jsx-a11y/no-noninteractive-tabindex': [
        'error',
        { roles: ['group', 'log', 'region', 'tabpanel'], allowExpressionValues: true },
      ],
    },
  },
  importDirection,
  {
    files: ['src/ui/*/**/*.{ts,tsx}'],
    plugins: { local: { rules: { 'ui-order': uiOrder } } },
    rules: { 'local/ui-order': 'error' },
  },
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
