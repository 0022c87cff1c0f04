import type { ComponentChildren } from 'preact';

export function SettingRow({ name, help, children }: { name: string; help: string; children?: ComponentChildren }) {
  return (
    <div class="switch-row">
      <p>
        {name} <small>{help}</small>
      </p>
      {children}
    </div>
  );
}
