import type { Bundles } from '../../src/platform/artFiles.ts';
import { PAGES_FOLDER } from '../bake/art/assemble.ts';
import { contentHash } from '../bake/cache.ts';

/** Small enough that one wanted icon brings little else with it. */
const MOST_BYTES = 64_000;

/** A rig, whose page is never wanted without its sizes. */
const OF_AN_ACTOR = /^pages\/(actors\/.+)-\d+-\w+\.\w+$/;
/** Folders of many small files. Regions stay apart, so that each is fetched only when it is near. */
const SMALL_PAGES = /^pages\/(cards|attacks|omens|heroes|held)\//;
const SMALL_PICTURES = /^(icons|items|relics|potions|heroes|held)\//;

function groupOf(file: string): string | undefined {
  const picture = SMALL_PICTURES.exec(file)?.[1];
  return picture ? `pictures/${picture}` : (OF_AN_ACTOR.exec(file) ?? SMALL_PAGES.exec(file))?.[1];
}

type Entry = [file: string, bytes: Buffer];

const sizeOf = (entries: readonly Entry[]): number => entries.reduce((sum, [, bytes]) => sum + bytes.length, 0);

/**
 * Joins the art's small files end to end, since a game portal takes only 1,000. Returns the files to ship, and
 * what is in each of the joined ones.
 */
export function bundleArt(baked: ReadonlyMap<string, Buffer>): { files: Map<string, Buffer>; bundles: Bundles } {
  const files = new Map<string, Buffer>();
  const groups = new Map<string, Entry[][]>();
  for (const [file, bytes] of baked) {
    const group = groupOf(file);
    if (group === undefined) {
      files.set(file, bytes);
      continue;
    }
    const lots = groups.get(group) ?? [];
    const last = lots.at(-1);
    if (last && (OF_AN_ACTOR.test(file) || sizeOf(last) + bytes.length <= MOST_BYTES)) last.push([file, bytes]);
    else groups.set(group, [...lots, [[file, bytes]]]);
  }

  const bundles: Bundles = {};
  for (const [group, lots] of groups) {
    for (const [index, lot] of lots.entries()) {
      const joined = Buffer.concat(lot.map(([, bytes]) => bytes));
      const name = `${PAGES_FOLDER}${group}-${index}-${contentHash(joined).slice(0, 8)}.bin`;
      files.set(name, joined);
      bundles[name] = Object.fromEntries(lot.map(([file, bytes]) => [file, bytes.length]));
    }
  }
  return { files, bundles };
}
