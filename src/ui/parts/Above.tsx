import { type ComponentChildren, createPortal } from 'preact';

/** Lifts a dialog out of the menu that opens it, which would otherwise take it along as it goes inert. */
export function Above({ children }: { children: ComponentChildren }) {
  return createPortal(<div class="above">{children}</div>, document.getElementById('ui') ?? document.body);
}
