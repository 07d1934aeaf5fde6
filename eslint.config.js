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

const importDirection = Object.entries(LAYERS).map(([layer, allowed]) => {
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
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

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
  importDirection.map((config) => ({ ...config, files: config.files.map((files) => `${files}/*.{ts,tsx}`) })),
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
