import { useLayoutEffect } from 'preact/hooks';
import type { Control } from '../../platform/input/index.ts';
import { useUi } from '../context.ts';

/** Answers a control's key or button, unless a menu has used that press. */
export function useShortcut(control: Control, onPress: () => void): void {
  const { focus, controls } = useUi();
  useLayoutEffect(
    () => focus.spare.listen((code) => controls.is(control, code) && onPress()),
    [focus, controls, control, onPress],
  );
}
