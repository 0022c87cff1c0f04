/** Tells when a control goes as it is pressed, or a button takes other words, unless it is marked `data-cycles`. */
export function watchPressedControls(onChange: () => void): void {
  let hasChanged = (): boolean => false;
  // The first render after a click is its answer.
  const renders = new MutationObserver(() => {
    renders.disconnect();
    if (hasChanged()) onChange();
  });

  function onClick({ target }: MouseEvent): void {
    const control = target instanceof Element ? target.closest('button') : null;
    if (!control) return;
    const words = control.textContent;
    const isButton = control.matches('.button:not([data-cycles])');
    hasChanged = () => !control.isConnected || (isButton && control.textContent !== words);
    renders.observe(document.body, { subtree: true, childList: true, characterData: true });
  }
  window.addEventListener('click', onClick, { capture: true });
}
