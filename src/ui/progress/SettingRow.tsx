import type { ComponentChildren } from 'preact';

export function SettingRow({ name, help, children }: { name: string; help: string; children?: ComponentChildren }) {
  return (
    <div class="switch-row">
      <p>
        {name} <small class="small-print">{help}</small>
      </p>
      {children}
    </div>
  );
}
