import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '../context.ts';
import { focusFirst } from './move.ts';

export interface LayerOptions {
  autoFocus?: boolean;
  /** For what needs a pad's East and Start as themselves, not as Esc. */
  raw?: boolean;
  /** Returns whether it used the key or the pad's button. */
  onKey?(code: string): boolean;
}

/** Makes the element that is given the returned ref the topmost menu, for as long as the component is there. */
export function useLayer({ autoFocus = true, raw = false, onKey }: LayerOptions): RefObject<HTMLDivElement | null> {
  const { focus } = useUi();
  const ref = useRef<HTMLDivElement>(null);
  const latestOnKey = useRef(onKey);
  latestOnKey.current = onKey;

  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return undefined;
    const close = focus.open({ root, raw, onKey: (code) => latestOnKey.current?.(code) ?? false });
    if (autoFocus) focusFirst(root);
    return close;
  }, [focus, autoFocus, raw]);
  return ref;
}
