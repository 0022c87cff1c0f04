import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { PAD } from '../../platform/input/index.ts';
import { Pressable } from './Button.tsx';
import { KeyCap } from './KeyCap.tsx';

export interface Tab {
  name: string;
  content: ComponentChildren;
}

interface TabsProps {
  tabs: readonly [Tab, ...Tab[]];
  /** The name of the tab that is open to begin with; without it, the first. */
  start?: string;
  /** The open tab has the focus when its menu opens. */
  first?: boolean;
}

/** The open tab is known by its place, since its name changes with the language. */
export function Tabs({ tabs, start, first = false }: TabsProps) {
  const [place, setPlace] = useState(() => tabs.findIndex(({ name }) => name === start));
  const open = tabs[place] ?? tabs[0];
  return (
    <>
      <div class="tabs" role="tablist">
        <span aria-hidden="true">
          <KeyCap pad={PAD.leftBumper} />
        </span>
        {tabs.map((tab, index) => (
          <Pressable
            key={index}
            role="tab"
            aria-selected={tab === open}
            first={first && tab === open}
            onPress={() => setPlace(index)}
          >
            {tab.name}
          </Pressable>
        ))}
        <span aria-hidden="true">
          <KeyCap pad={PAD.rightBumper} />
        </span>
      </div>
      <div key={tabs.indexOf(open)} class="scroll" role="tabpanel" aria-label={open.name}>
        {open.content}
      </div>
    </>
  );
}
