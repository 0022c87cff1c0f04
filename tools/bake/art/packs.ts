import { COMMON_PACK, EXTRAS_PACK } from '../../../src/platform/art.ts';
import type { TexelBox } from './raster.ts';

/** Few of these are seen in one run, so each is a pack. */
const ALONE = /^(omens|relics|items)\//;
const OF_A_CARD = /^(miniatures|icons|fx)\/([^/]+)$/;

const LARGE_TEXELS = 20_000;
const RARE_ICON = /^icons\/(intent|mask|rule|slot|vow)_/;
/** Large or rare, but in the HUD or a run's first room. `firstPicture.test.ts` finds any that is missing here. */
const SEEN_AT_ONCE = new Set([
  'fx/bell',
  'fx/bell_dial',
  'fx/empty_slot',
  'fx/map_frame',
  'icons/slot',
  'objects/door_sign',
  'objects/shrine',
]);

function isExtra(name: string, texels: number): boolean {
  return (texels >= LARGE_TEXELS || RARE_ICON.test(name)) && !SEEN_AT_ONCE.has(name);
}

/** The ids that a drawing may belong to, longest first: its own, and for an effect those that its name begins with. */
function ownersOf(name: string): string[] {
  const [, folder, id = ''] = OF_A_CARD.exec(name) ?? [];
  const words = id.split('_');
  return folder === 'fx' ? words.map((_, dropped) => words.slice(0, words.length - dropped).join('_')) : [id];
}

/** A card has the drawings that bear its id, and the effects whose names begin with it, as `fx/sickle_trail` does. */
function cardOf(name: string, cards: ReadonlySet<string>): string | undefined {
  return ownersOf(name)
    .map((id) => `cards/${id}`)
    .find((card) => cards.has(card));
}

/** So has a monster, as with `fx/imugi_bolt`. They are a pack apart from its rig. */
function attacksOf(name: string, pictures: readonly string[]): string | undefined {
  const actor = name.startsWith('fx/') && ownersOf(name).find((id) => pictures.includes(`portraits/${id}`));
  return actor ? `attacks/${actor}` : undefined;
}

/** Tells the pack of a frame or a layer, from the names of all pictures. A folder that has a backdrop is a region. */
export function packFinder(
  pictures: readonly string[],
): (name: string, size: Pick<TexelBox, 'width' | 'height'>) => string {
  const cards = new Set(pictures.filter((name) => name.startsWith('cards/')));
  const regions = [...new Set(pictures.flatMap((name) => /^(.*)\/backdrop\//.exec(name)?.[1] ?? []))].sort();
  return (name, { width, height }) =>
    ALONE.test(name)
      ? name
      : // The last, since one region's folder may lie inside another's.
        (regions.findLast((region) => name.startsWith(`${region}/`)) ??
        cardOf(name, cards) ??
        attacksOf(name, pictures) ??
        (isExtra(name, width * height) ? EXTRAS_PACK : COMMON_PACK));
}
