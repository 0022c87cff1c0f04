import type { Content } from '../content/index.ts';
import { includedIn } from './art/drawing.ts';
import { drawingsOf, piecesOf } from './art/needed.ts';
import type { Pack } from './pack.ts';

/** A warning for each drawing and piece of music that a pack needs and lacks. `isDrawn` knows the game's own drawings. */
export function missingIn(pack: Pack, before: Content, after: Content, isDrawn: (name: string) => boolean): string[] {
  const gained = (namesOf: (content: Content) => string[]): string[] => {
    const known = new Set(namesOf(before));
    return [...new Set(namesOf(after))].filter((name) => !known.has(name));
  };
  const drawings = gained(drawingsOf).filter((name) => !(name in pack.drawings || isDrawn(name)));
  const pieces = gained(piecesOf).filter(
    (name) => !pack.recordings.some((each) => each.name === `music/${name.toLowerCase()}`),
  );
  // A region may leave all of its look to stand-ins, and that is one piece of news.
  const regionOf = (name: string) => after.scenery.ids().findLast((id) => name.startsWith(`${id}/`));
  const regions = [...new Set(drawings.flatMap((name) => regionOf(name) ?? []))].map((region) => {
    const names = drawings.filter((name) => regionOf(name) === region);
    return `art/${region}/ lacks ${names.length} of its drawings, such as art/${names[0]}.svg: stand-ins are shown`;
  });
  const unknown = Object.entries(pack.drawings).flatMap(([name, text]) =>
    includedIn(text).flatMap((other) =>
      other in pack.drawings || isDrawn(other)
        ? []
        : `art/${name}.svg includes /${other}.svg, which neither it nor the game has`,
    ),
  );
  return [
    ...unknown,
    ...drawings.filter((name) => !regionOf(name)).map((name) => `art/${name}.svg is missing: a stand-in is shown`),
    ...regions,
    ...pieces.map((name) => `music/${name}.mp3 is missing: another piece is played`),
  ];
}
