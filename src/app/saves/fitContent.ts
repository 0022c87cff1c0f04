import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { type Parked, parked, rulesOf, type World, worldSchema } from '../../entities/index.ts';
import { type Fields, type Key, layersOf, type Part, partsOf, type Schema, schemasIn } from './schemaWalk.ts';

/** A value that the content cannot play. */
export interface Misfit {
  /** From the top of the world. */
  at: Key[];
  problem: string;
  /** The id that the content lacks, if that is why. */
  id?: string;
}

interface Spot {
  at: Key[];
  /** The nearest owner's parked values, and the way here from it. Null in what only passes, such as a duel. */
  owner: { lot: Parked[]; path: Key[] } | null;
}

type Fitted = { value: unknown } | { misfit: Misfit };

function isNothingAllowed(schema: Schema): boolean {
  return schema instanceof z.ZodNullable || schema instanceof z.ZodOptional;
}

function nameOf(key: Key, value: unknown): Key {
  const id = typeof key === 'number' ? (value as Fields | null)?.id : undefined;
  return typeof id === 'string' ? id : key;
}

function within({ at, owner }: Spot, { key, schema }: Part, value: unknown): Spot {
  const isKept = owner && !(schema instanceof z.ZodNullable);
  return { at: [...at, key], owner: isKept ? { lot: owner.lot, path: [...owner.path, nameOf(key, value)] } : null };
}

/** Of an object, only the fields that differ are parked, since the rest go on changing in play. */
function parkReplaced({ owner }: Spot, value: unknown, standIn: unknown, id?: string): void {
  if (!owner) return;
  const { lot, path } = owner;
  if (typeof value !== 'object') lot.push({ path, value, standIn, ...(id !== undefined && { id }) });
  else {
    for (const [key, was] of Object.entries(value as Fields)) {
      const now = (standIn as Fields)[key];
      if (now !== was) lot.push({ path: [...path, key], value: was, standIn: now });
    }
  }
}

const ruled = new WeakMap<Schema, boolean>();

/** Most of a world, such as its bodies and its map, has nothing that depends on the content, and need not be walked. */
function hasRules(schema: Schema): boolean {
  const known = ruled.get(schema);
  if (known !== undefined) return known;
  // One that holds itself is walked.
  ruled.set(schema, true);
  const has = rulesOf(schema).length > 0 || schemasIn(schema).some(hasRules);
  ruled.set(schema, has);
  return has;
}

/** One pass over a well-shaped value. What it changes it copies, and all else it shares. */
class Fitting {
  readonly misfits: Misfit[] = [];

  constructor(private readonly content: Content) {}

  fit(schema: Schema, given: unknown, spot: Spot): Fitted {
    const layers = layersOf(schema, given);
    const fitted = this.fitParts(layers[0], given, spot);
    if ('misfit' in fitted) return fitted;
    let { value } = fitted;
    for (const rule of layers.flatMap(rulesOf)) {
      const problem = rule.fault(this.content, value);
      if (!problem) continue;
      const misfit = this.note(spot, problem, typeof value === 'string' ? value : undefined);
      const standIn = rule.standIn?.(this.content, value);
      if (standIn === undefined) return { misfit };
      parkReplaced(spot, value, standIn, misfit.id);
      value = standIn;
    }
    if (value === given || z.safeParse(schema, value).success) return { value };
    return { misfit: this.misfits.at(-1) ?? this.note(spot, 'too little of it is left') };
  }

  private note({ at }: Spot, problem: string, id?: string): Misfit {
    const misfit = { at, problem, ...(id !== undefined && { id }) };
    this.misfits.push(misfit);
    return misfit;
  }

  private fitParts(schema: Schema | undefined, given: unknown, outer: Spot): Fitted {
    const isOwner = schema instanceof z.ZodObject && schema.shape.parked === parked;
    const spot: Spot = isOwner ? { at: outer.at, owner: { lot: [], path: [] } } : outer;
    const changes = new Map<Key, unknown>();
    for (const part of partsOf(schema, given)) {
      if (!hasRules(part.schema) && !(part.keySchema && hasRules(part.keySchema))) continue;
      const value = (given as Fields)[part.key];
      const parkedBefore = spot.owner?.lot.length ?? 0;
      const fitted = this.fitPart(part, value, within(spot, part, value));
      if ('value' in fitted) {
        if (fitted.value !== value) changes.set(part.key, fitted.value);
        continue;
      }
      const isEntry = !(schema instanceof z.ZodObject);
      if (!isEntry && !isNothingAllowed(part.schema)) return fitted;
      const isNulled = !isEntry && part.schema instanceof z.ZodNullable;
      changes.set(part.key, isNulled ? null : undefined);
      if (!spot.owner || isNulled) continue;
      // It goes whole, so nothing inside it is parked by itself.
      spot.owner.lot.length = parkedBefore;
      const { id } = fitted.misfit;
      spot.owner.lot.push({ path: [...spot.owner.path, part.key], value, ...(id !== undefined && { id }) });
    }
    if (isOwner && spot.owner?.lot.length) changes.set('parked', spot.owner.lot);
    return { value: changes.size === 0 ? given : changed(given, changes) };
  }

  private fitPart({ key, schema, keySchema }: Part, value: unknown, spot: Spot): Fitted {
    const fittedKey = keySchema && this.fit(keySchema, key, { at: spot.at, owner: null });
    return fittedKey && 'misfit' in fittedKey ? fittedKey : this.fit(schema, value, spot);
  }
}

/** A copy, in the same order. What has become undefined is left out. */
function changed(given: unknown, changes: ReadonlyMap<Key, unknown>): unknown {
  const copy = Object.assign(Array.isArray(given) ? [] : {}, given, Object.fromEntries(changes));
  if (Array.isArray(copy)) return copy.filter((entry) => entry !== undefined);
  return Object.fromEntries(Object.entries(copy).filter(([, value]) => value !== undefined));
}

/**
 * Goes through a well-shaped world by the content rules on its schema. A value that the content cannot play gives way
 * to its stand-in, or else the nearest list entry or nullable field that holds it goes. A hero, a build and the home
 * park what they lose. With no misfits, the world is the one that was given.
 */
export function fitContent(content: Content, world: World): { world: World; misfits: Misfit[] } {
  const fitting = new Fitting(content);
  const fitted = fitting.fit(worldSchema, world, { at: [], owner: null });
  return { world: 'value' in fitted ? (fitted.value as World) : world, misfits: fitting.misfits };
}
