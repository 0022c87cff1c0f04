import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** A menu renders outside the loop, so its errors are caught here. */
export function Boundary({ onError, children }: { onError(cause: unknown): void; children: ComponentChildren }) {
  const [cause] = useErrorBoundary(onError);
  return cause ? null : children;
}
