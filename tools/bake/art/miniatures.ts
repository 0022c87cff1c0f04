import type { Sources } from '../../../src/packs/art/drawing.ts';

const CARD = /^cards\//;

/** A card's picture is only for the page. The canvas gets its middle, 40 × 35 px, as the frame `miniatures/ID`. */
export function miniaturesOf(sources: Sources): { name: string; of: string; text: string }[] {
  return [...sources.keys()]
    .filter((name) => CARD.test(name))
    .map((of) => ({
      name: of.replace(CARD, 'miniatures/'),
      of,
      text: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-40 -35 80 70" data-density="2"><use href="/${of}.svg" transform="scale(.5)"/></svg>`,
    }));
}
