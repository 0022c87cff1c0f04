import type { ComponentChildren } from 'preact';
import { useUi } from '../context.ts';

interface ButtonProps {
  tone?: 'plain' | 'primary' | 'danger';
  /** Has the focus when its menu opens. */
  first?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

export function Button({ tone = 'plain', first = false, onPress, children }: ButtonProps) {
  const { audio } = useUi();
  function press(): void {
    audio.playUi('press');
    onPress();
  }
  return (
    <button type="button" class={`button ${tone}`} data-first={first} onClick={press}>
      {children}
    </button>
  );
}
