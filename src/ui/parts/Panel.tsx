import type { ComponentChildren } from 'preact';

export function Heading({ children }: { children: string }) {
  return <h2 class="heading">{children}</h2>;
}

interface PanelProps {
  heading: string;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ heading, class: extraClass = '', children }: PanelProps) {
  return (
    <section class={`panel ${extraClass}`}>
      <Heading>{heading}</Heading>
      {children}
    </section>
  );
}
