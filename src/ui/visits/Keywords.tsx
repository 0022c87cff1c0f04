import type { Tip } from '../parts/Tooltip.tsx';

/** What a tooltip would explain, where there is room to say it outright. */
export function Keywords({ tips }: { tips: readonly Tip[] }) {
  return (
    <>
      {tips.map(({ title, text }) => (
        <p key={title} class="keyword-help">
          <b>{title}</b> {text}
        </p>
      ))}
    </>
  );
}
