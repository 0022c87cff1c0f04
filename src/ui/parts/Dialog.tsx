import type { ComponentChildren } from 'preact';
import { useUi } from '../context.ts';
import { type LayerOptions, useLayer } from '../focus/useLayer.ts';

interface DialogProps extends LayerOptions {
  name: string;
  /** What a screen reader says after the name, where the buttons alone would not make sense. */
  description?: string;
  /** What Esc does. Without it, Esc pauses. */
  onBack?(): void;
  children: ComponentChildren;
}

/** Dims all that is beneath it and takes the keys. Open one beside another, not inside it: the lower one goes inert. */
export function Dialog({ name, description, onBack, onKey, children, ...options }: DialogProps) {
  const { audio } = useUi();
  const ref = useLayer({
    ...options,
    onKey(code) {
      if (code !== 'Escape' || !onBack) return onKey?.(code) ?? false;
      audio.playUi('back');
      onBack();
      return true;
    },
  });
  return (
    <div ref={ref} class="dialog" role="dialog" aria-label={name} aria-description={description}>
      {children}
    </div>
  );
}
