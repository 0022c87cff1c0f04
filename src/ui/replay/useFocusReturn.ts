import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives the focus back to what opened a replay. The focus manager tries while that is still hidden, and cannot. */
export function useFocusReturn(isWatching: boolean): void {
  const opener = useRef<Element | null>(null);
  if (isWatching) opener.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (isWatching) return;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [isWatching]);
}
