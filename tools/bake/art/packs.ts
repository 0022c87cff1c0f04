import { COMMON_PACK } from '../../../src/platform/art.ts';

/** Few of these are seen in one run, so each is a pack. */
const ALONE = /^(omens|relics|items)\//;
const OF_A_CARD = /^(miniatures|icons|fx)\/([^/]+)$/;

/** A card has the drawings that bear its id, and the effects whose names begin with it, as `fx/sickle_trail` does. */
function cardOf(name: string, cards: ReadonlySet<string>): string | undefined {
  const [, folder, id = ''] = OF_A_CARD.exec(name) ?? [];
  const words = id.split('_');
  const ids = folder === 'fx' ? words.map((_, dropped) => words.slice(0, words.length - dropped).join('_')) : [id];
  return ids.map((each) => `cards/${each}`).find((card) => cards.has(card));
}

/** Tells the pack of a frame or a layer, from the names of all pictures. A folder that has a backdrop is a region. */
export function packFinder(pictures: readonly string[]): (name: string) => string {
  const cards = new Set(pictures.filter((name) => name.startsWith('cards/')));
  const regions = [...new Set(pictures.flatMap((name) => /^(.*)\/backdrop\//.exec(name)?.[1] ?? []))].sort();
  return (name) =>
    ALONE.test(name)
      ? name
      : // The last, since one region's folder may lie inside another's.
        (regions.findLast((region) => name.startsWith(`${region}/`)) ?? cardOf(name, cards) ?? COMMON_PACK);
}
