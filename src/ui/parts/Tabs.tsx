import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';

export interface Tab {
  name: string;
  content: ComponentChildren;
}

interface TabsProps {
  tabs: readonly [Tab, ...Tab[]];
  /** The name of the tab that is open to begin with; without it, the first. */
  start?: string;
}

export function Tabs({ tabs, start }: TabsProps) {
  const { audio } = useUi();
  const [openName, setOpenName] = useState(start);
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
