import './keyCap.css';
import type { Control, Hardware } from '../../platform/input/index.ts';
import { useControls } from '../context.ts';

/** A control that can be remapped, or else the fixed code on each device that has one. */
type KeyCapProps = { control?: Control } & Partial<Record<Hardware, string>>;

/** What to press, on the device last used. On a touch screen it is nothing. */
export function KeyCap({ control, ...fixed }: KeyCapProps) {
  const controls = useControls();
  const code = controls.device === 'touch' ? undefined : fixed[controls.device];
  const label = control ? controls.prompt(control) : code && controls.label(code);
  return label ? <kbd>{label}</kbd> : null;
}
