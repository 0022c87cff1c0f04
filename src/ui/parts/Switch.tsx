import './switch.css';
import { useUi } from '../context.ts';

interface SwitchProps {
  name: string;
  on: boolean;
  onChange(on: boolean): void;
}

/** A setting that is on or off, as a row of its own. */
export function Switch({ name, on, onChange }: SwitchProps) {
  const { audio } = useUi();
  function toggle(): void {
    audio.playUi('press');
    onChange(!on);
  }
  return (
    <button type="button" role="switch" class="switch-row" aria-checked={on} onClick={toggle}>
      {name} <span class="switch" />
    </button>
  );
}
