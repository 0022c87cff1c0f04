/** Whether a box has more below, or only above. Its sign takes a border, which must not count toward its overflowing. */
function mark(box: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight, offsetHeight, dataset } = box;
  if (scrollHeight <= offsetHeight + 1) delete dataset.more;
  else dataset.more = scrollTop + clientHeight < scrollHeight - 1 ? 'below' : 'above';
}

/** Phones hide their scroll bars, so each `.scroll` that overflows is marked, and its style draws an arrow. */
export function markScrollingBoxes(root: HTMLElement): void {
  const boxes = () => [...root.querySelectorAll<HTMLElement>('.scroll')];
  // Marking a box resizes it, which a browser reports as an error if it is done while sizes are being told.
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => boxes().forEach(mark)));
  new MutationObserver(() => {
    sizes.disconnect();
    for (const box of boxes()) {
      mark(box);
      for (const part of [box, ...box.children]) sizes.observe(part);
    }
  }).observe(root, { subtree: true, childList: true });
  root.addEventListener('scroll', () => boxes().forEach(mark), { capture: true });
}
