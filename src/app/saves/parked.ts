import { z } from 'zod';
import { type Parked, parked } from '../../entities/index.ts';
import type { Fields, Key } from './schemaWalk.ts';

function fieldOf(holder: unknown, key: Key): unknown {
  if (typeof holder !== 'object' || holder === null) return undefined;
  if (Array.isArray(holder) && typeof key === 'string') return holder.find((entry) => entry?.id === key);
  return Object.hasOwn(holder, key) ? (holder as Fields)[key] : undefined;
}

/** Whatever has a `parked` field, in a world of any format that has yet to be checked. */
function ownersIn(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null) return [];
  const { parked: lot, ...fields } = value as Fields;
  const inner = Object.values(fields).flatMap(ownersIn);
  return Array.isArray(lot) ? [value as Fields, ...inner] : inner;
}

function putBack(owner: Fields, { path, value, standIn }: Parked): void {
  const key = path.at(-1) ?? '';
  const holder = path.slice(0, -1).reduce<unknown>(fieldOf, owner);
  if (typeof holder !== 'object' || holder === null) return;
  const now = fieldOf(holder, key);
  if (Array.isArray(holder) && standIn === undefined) holder.splice(Number(key), 0, value);
  else if (now === standIn) (holder as Fields)[key] = value;
  // Something else has been put on meanwhile.
  else if (path[0] === 'equipment' && Array.isArray(owner.bag)) owner.bag.push({ ...Object(value), count: 1 });
}

/**
 * Puts all that is parked back in its place. Every opening does so first, so a migration sees the whole of a world, and
 * only what the content still lacks is parked again.
 */
export function unpark(world: unknown): void {
  for (const owner of ownersIn(world)) {
    const lot = z.parse(parked, owner.parked) ?? [];
    delete owner.parked;
    for (const each of lot) putBack(owner, each);
  }
}

export function parkedIn(world: unknown): Parked[] {
  return ownersIn(world).flatMap((owner) => z.parse(parked, owner.parked) ?? []);
}
