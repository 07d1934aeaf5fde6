/**
 * A browser that translates the page swaps React's text nodes for `font` elements of its own. React would then write
 * new figures to nodes that are no longer shown, and throw when it removed one. So just before React touches a
 * translated element or its text, the element gets its own children back, and the browser translates them afresh.
 */

const MOVES = ['insertBefore', 'appendChild', 'removeChild'] as const;

const translated = new WeakSet<Node>();

/** The app draws no `font`. */
const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

/** The children that a node had before these changes to it. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children.filter((child) => !isTranslation(child));
}

const textsIn = (node: Node): Node[] =>
  node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);

function guard(parent: Node, own: Node[]): void {
  // A translation may also put a copy in the place of an element, such as a figure in bold.
  const texts = own.flatMap((child) =>
    child.parentNode === parent && !(child instanceof Text) ? [] : textsIn(child),
  );

  function release(): void {
    translated.delete(parent);
    for (const name of [...MOVES, 'textContent']) Reflect.deleteProperty(parent, name);
    for (const text of texts) Reflect.deleteProperty(text, 'nodeValue');
  }

  function restore(): void {
    release();
    for (const child of [...parent.childNodes]) if (!own.includes(child)) child.remove();
    // A child that is in its place is not moved, or it would lose the focus.
    for (const [index, child] of own.entries())
      if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  }

  function beforeSetting(node: Node, name: 'nodeValue' | 'textContent'): void {
    Object.defineProperty(node, name, {
      configurable: true,
      get: () => Reflect.get(Node.prototype, name, node),
      set(value: string) {
        restore();
        node[name] = value;
      },
    });
  }

  translated.add(parent);
  for (const text of texts) beforeSetting(text, 'nodeValue');
  beforeSetting(parent, 'textContent');
  for (const name of MOVES)
    Object.defineProperty(parent, name, {
      configurable: true,
      value(node: Node, before: Node | null) {
        restore();
        return parent[name](node, before);
      },
    });
}

/** Returns the way to stop. */
export function surviveTranslation(root: Node): () => void {
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (translated.has(target) || isTranslation(target) || ![...addedNodes].some(isTranslation)) continue;
      guard(
        target,
        childrenBefore(
          target,
          changes.filter((change) => change.target === target),
        ),
      );
    }
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
