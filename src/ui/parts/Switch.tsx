import './switch.css';
import { useUi, useWatch } from '../context.ts';
import { Pressable } from './Button.tsx';

interface SwitchProps {
  name: string;
  on: boolean;
  onChange(on: boolean): void;
}

/** A setting that is on or off, as a row of its own. */
export function Switch({ name, on, onChange }: SwitchProps) {
  return (
    <Pressable role="switch" class="switch-row" aria-checked={on} onPress={() => onChange(!on)}>
      {name} <span class="switch" />
    </Pressable>
  );
}

interface SettingSwitchProps {
  name: string;
  setting: 'hints' | 'ignoreSilentMode' | 'keepAwake' | 'resultWaits' | 'vibration';
  onSwitchOn?(): void;
}

export function SettingSwitch({ name, setting, onSwitchOn }: SettingSwitchProps) {
  const { settings } = useUi();
  function set(on: boolean): void {
    settings.change({ [setting]: on });
    if (on) onSwitchOn?.();
  }
  return <Switch name={name} on={useWatch(() => settings.values[setting])} onChange={set} />;
}
