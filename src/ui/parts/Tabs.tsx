import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';

export interface Tab {
  name: string;
  content: ComponentChildren;
}

export function Tabs({ tabs }: { tabs: readonly [Tab, ...Tab[]] }) {
  const { audio } = useUi();
  const [openName, setOpenName] = useState<string>();
  const open = tabs.find(({ name }) => name === openName) ?? tabs[0];
  function choose(name: string): void {
    audio.playUi('press');
    setOpenName(name);
  }
  return (
    <>
      <div class="tabs" role="tablist">
        {tabs.map(({ name }) => (
          <button key={name} type="button" role="tab" aria-selected={name === open.name} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      <div key={open.name} class="scroll" role="tabpanel" aria-label={open.name}>
        {open.content}
      </div>
    </>
  );
}
