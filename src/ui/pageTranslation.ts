/**
 * Keeps the interface true under a browser's page translation. A translator swaps the text nodes that Preact holds for
 * nodes of its own, so Preact would go on changing text that is no longer shown.
 *
 * Each swapped text node is put back, empty, where Preact can still change it, remove it or insert before it. As soon
 * as Preact does, that element gets its own children back and is translated afresh. All other text stays translated.
 */
import { options } from 'preact';

const WATCHED = { childList: true, characterData: true, characterDataOldValue: true, subtree: true };

/** An element as Preact left it. */
interface Original {
  children: Node[];
  /** What its emptied text nodes said. */
  texts: Map<Node, string>;
}

const originals = new WeakMap<Node, Original>();

/** The element whose text or children a change is to. */
function elementOf({ type, target }: MutationRecord): Node | null {
  return type === 'childList' ? target : target.parentNode;
}

function hasWords(node: Node): boolean {
  return node instanceof Text && node.data.trim() !== '';
}

function childrenBefore(element: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...element.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** Leaves in place those that are in order already, since moving an element takes its focus. */
function setChildren(element: Node, children: readonly Node[]): void {
  for (const child of [...element.childNodes]) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries()) {
    const standing = element.childNodes[index] ?? null;
    if (standing !== child) element.insertBefore(child, standing);
  }
}

/** Puts back the original, with the changes that Preact has made since. */
function restore(element: Node, changes: readonly MutationRecord[]): void {
  const original = originals.get(element);
  if (!original) return;
  originals.delete(element);
  let { children } = original;
  for (const { target, addedNodes, removedNodes } of changes) {
    original.texts.delete(target);
    children = children.filter((child) => ![...removedNodes].includes(child));
    for (const added of addedNodes) {
      let next = added.nextSibling;
      while (next && !children.includes(next)) next = next.nextSibling;
      children.splice(next ? children.indexOf(next) : children.length, 0, added);
    }
  }
  for (const [node, text] of original.texts) node.nodeValue = text;
  setChildren(element, children);
}

function noteTranslation(element: Node, all: readonly MutationRecord[]): void {
  const changes = all.filter(({ type, target }) => type === 'childList' && target === element);
  const original = originals.get(element);
  if (original) {
    // "Show original" hands back the nodes that it took.
    if (changes.some(({ addedNodes }) => [...addedNodes].some((node) => original.texts.has(node))))
      restore(element, []);
    return;
  }
  if (!changes.some(({ removedNodes }) => [...removedNodes].some(hasWords))) return;
  const children = childrenBefore(element, changes);
  const texts = new Map<Node, string>();
  let next: Node | null = null;
  for (const child of children.toReversed()) {
    if (child instanceof Text) {
      // A translator may join neighbouring text nodes before it takes them.
      texts.set(child, all.find(({ target }) => target === child)?.oldValue ?? child.data);
      if (child.parentNode !== element) element.insertBefore(child, next).data = '';
    }
    if (child.parentNode === element) next = child;
  }
  originals.set(element, { children, texts });
}

export function allowPageTranslation(root: Node): void {
  const observer = new MutationObserver((changes) => {
    const elements = new Set(changes.flatMap(({ type, target }) => (type === 'childList' ? target : [])));
    for (const element of elements) noteTranslation(element, changes);
    observer.takeRecords();
  });
  observer.observe(root, WATCHED);

  const rendered = new Map<Node, MutationRecord[]>();
  function restoreRendered(): void {
    for (const [element, changes] of rendered) restore(element, changes);
    rendered.clear();
    observer.takeRecords();
  }

  // Preact's changes are taken as it makes them, so the observer hears only of others'.
  const { diffed } = options;
  options.diffed = (vnode) => {
    for (const change of observer.takeRecords()) {
      const element = elementOf(change);
      if (!element || !originals.has(element)) continue;
      if (rendered.size === 0) queueMicrotask(restoreRendered);
      rendered.set(element, [...(rendered.get(element) ?? []), change]);
    }
    diffed?.(vnode);
  };
}
