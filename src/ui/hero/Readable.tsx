import type { ComponentChildren } from 'preact';

interface ReadableProps {
  class?: string;
  name?: string;
  children: ComponentChildren;
}

/** An entry of a list that is only read. Keys stop on it, which is how they scroll. */
export function Readable({ class: extraClass = '', name, children }: ReadableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard.
    <li class={`readable ${extraClass}`} aria-label={name} tabIndex={0} data-stop>
      {children}
    </li>
  );
}
