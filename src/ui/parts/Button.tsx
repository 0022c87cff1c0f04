import type { ComponentChildren } from 'preact';
import { useUi } from '../context.ts';

interface ButtonProps {
  tone?: 'plain' | 'primary' | 'danger';
  /** Has the focus when its menu opens. */
  first?: boolean;
  /** The simulation answers the press with an event, which has a sound of its own. */
  quiet?: boolean;
  /** For screen readers, where its text alone does not tell it from its like. */
  name?: string;
  /** For screen readers, after its name. */
  description?: string | undefined;
  onPress(): void;
  children: ComponentChildren;
}

export function Button({
  tone = 'plain',
  first = false,
  quiet = false,
  name,
  description,
  onPress,
  children,
}: ButtonProps) {
  const { audio } = useUi();
  function press(): void {
    if (!quiet) audio.playUi('press');
    onPress();
  }
  return (
    <button
      type="button"
      class={`button ${tone}`}
      aria-label={name}
      aria-description={description}
      data-first={first}
      onClick={press}
    >
      {children}
    </button>
  );
}
