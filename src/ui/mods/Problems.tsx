import type { Problem } from '../../content/index.ts';

const MOST_SHOWN = 8;
/** A cause may end with every id that would have done. */
const LONGEST = 240;

export function shortened(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** For the pack's author, in the command line's words. */
export function Problems({ problems }: { problems: readonly Problem[] }) {
  return (
    <ul class="mod-problems" lang="en" translate={false}>
      {problems.slice(0, MOST_SHOWN).map(({ file, place, cause }, index) => (
        <li key={index}>
          <b>{shortened(file)}</b> <i>{shortened(place)}</i> {shortened(cause)}
        </li>
      ))}
    </ul>
  );
}
