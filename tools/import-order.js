/** The linter's rule that imports in `src` point one way. */
import { dirname, join, relative, sep } from 'node:path';

/**
 * The layers that each layer may import.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  engine: [],
  records: ['engine'],
  coach: ['engine', 'records'],
  campaign: ['engine', 'records', 'coach'],
  words: ['engine', 'records', 'coach', 'campaign'],
  store: ['engine', 'words', 'records', 'coach', 'campaign'],
  cli: ['engine', 'words', 'records', 'coach'],
  ui: ['engine', 'words', 'records', 'coach', 'campaign', 'store'],
};

/** The folders of `ui`, lowest first. Each may import only those before it, and `routes`. */
const UI_FOLDERS = [
  'kit',
  'shell',
  'board',
  'coach',
  'ladder',
  'new',
  'campaign',
  'play',
  'review',
  'help',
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

/**
 * Why a file in a layer may not import a package.
 * @param {string} layer
 * @param {string} name
 */
function packageFault(layer, name) {
  if (layer !== 'ui' && /^react(-dom)?(\/|$)/.test(name)) return 'Only ui draws.';
  return layer !== 'cli' && name.startsWith('node:') ? 'Only cli runs on Node.' : null;
}

/**
 * Why a file may not import another. Both paths are relative to `src`, and split.
 * @param {string[]} importer
 * @param {string[]} imported
 */
function layerFault([from = ''], [to = '', ...rest]) {
  const allowed = LAYERS[from] ?? [];
  if (to !== from && to in LAYERS && !allowed.includes(to))
    return `${from} may import only: ${allowed.join(', ') || 'itself'}.`;
  return from !== 'engine' && /^edition\/(first|published)/.test(rest.join('/'))
    ? "Reach figures through the game's edition."
    : null;
}

/**
 * The same, for the order of the folders in `ui`.
 * @param {string[]} importer
 * @param {string[]} imported
 */
function uiFault([layer, from = '', file], [toLayer = '', to = '', inside]) {
  if (layer !== 'ui' || !file) return null;
  if (toLayer !== 'ui')
    return ['kit', 'board'].includes(from) && !['engine', 'words'].includes(toLayer)
      ? `ui/${from} knows only engine and words. Hand it what it needs.`
      : null;
  if (to === from || to === 'routes') return null;
  if (!UI_FOLDERS.includes(from)) return `Give ui/${from} its place in UI_FOLDERS.`;
  if (!UI_FOLDERS.slice(0, UI_FOLDERS.indexOf(from)).includes(to))
    return `ui/${from} may not import ui/${to}. Hand it in from above.`;
  return to === 'board' && inside ? 'Import the board through its index.' : null;
}

/** @param {string} path */
const parts = (path) => relative(join(import.meta.dirname, '../src'), path).split(sep);

/**
 * It resolves paths, which tells `ui/coach` from `src/coach`, and it sees `import()` too.
 * @param {{ filename: string, report: (problem: { node: object, message: string }) => void }} context
 */
function create(context) {
  const importer = parts(context.filename);
  /** @param {{ source?: { value?: unknown } | null }} statement */
  function check({ source }) {
    if (typeof source?.value !== 'string') return;
    const imported = parts(join(dirname(context.filename), source.value));
    const message = source.value.startsWith('.')
      ? (layerFault(importer, imported) ?? uiFault(importer, imported))
      : packageFault(importer[0] ?? '', source.value);
    if (message) context.report({ node: source, message });
  }
  return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
}

export default { meta: { name: 'local' }, rules: { 'import-order': { create } } };
