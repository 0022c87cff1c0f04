import type { Content, PackName } from '../../content/index.ts';
import { screenOf, type World } from '../../entities/index.ts';
import { parkedIn } from './parked.ts';

/** Each pack once, by its later version. */
export function packsOfBoth(earlier: readonly PackName[] = [], later: readonly PackName[] = []): PackName[] {
  return [...new Map([...earlier, ...later].map((pack) => [pack.id, pack])).values()];
}

/** Names the content's packs in a world that is about to be played on it. One that has met none gains no field. */
export function namePacks({ playPacks }: Content, world: World): void {
  const { home, run } = world;
  const awaitsEarlier = home.packs && (home.setAside?.length || parkedIn(world).length);
  home.packs = packsOfBoth(awaitsEarlier ? home.packs : [], playPacks);
  if (home.packs.length === 0) delete home.packs;
  if (run && playPacks.length > 0 && screenOf(world) !== 'result') run.packs = packsOfBoth(run.packs, playPacks);
}

/** Those that a save names and this content is without. */
export function absentPacks({ packs }: Content, { home }: World): PackName[] {
  return (home.packs ?? []).filter(({ id }) => !packs.some((pack) => pack.id === id));
}

export function namesOf(packs: readonly PackName[]): string {
  return packs.map(({ name }) => name).join(', ');
}
