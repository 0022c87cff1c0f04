import type { ComponentProps } from 'preact';
import { useUi } from '../context.ts';
import { showWorking } from './working.ts';

interface PressableProps extends Omit<ComponentProps<'button'>, 'role'> {
  role?: 'switch' | 'tab';
  /** Has the focus when its menu opens. */
  first?: boolean;
  /** The simulation answers the press with an event, which has a sound of its own. */
  quiet?: boolean;
  /** For screen readers, where its text alone does not tell it from its like. */
  name?: string;
  /** For screen readers, after its name. */
  description?: string | undefined;
  /** While a promise that it returns is pending, the button shows that it is working. */
  onPress(): unknown;
}

/** A button with no look of its own, which sounds as it is pressed. */
export function Pressable({ first, quiet, name, description, onPress, ...attributes }: PressableProps) {
  const { audio } = useUi();
  function press({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    if (!quiet) audio.playUi('press');
    showWorking(currentTarget, onPress());
  }
  const described = { 'aria-label': name, 'aria-description': description };
  return <button type="button" data-first={first} onClick={press} {...described} {...attributes} />;
}

export interface ButtonProps extends PressableProps {
  tone?: 'plain' | 'primary' | 'danger';
}

export function Button({ tone = 'plain', ...pressable }: ButtonProps) {
  return <Pressable class={`button ${tone}`} {...pressable} />;
}
