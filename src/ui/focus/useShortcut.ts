import type { Control } from '../../platform/input/index.ts';
import { useListener, useUi } from '../context.ts';

/** Answers a control's key or button, unless a menu has used that press. */
export function useShortcut(control: Control, onPress: () => void): void {
  const { focus, controls } = useUi();
  useListener(focus.spare, (code) => controls.is(control, code) && onPress());
}
