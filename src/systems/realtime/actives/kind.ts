import { z } from 'zod';
import type { ActiveLevel } from '../../../content/index.ts';
import { type Conjured, defineState, type HeldActive, type StateOf } from '../../../entities/index.ts';
import type { Facing, Point } from '../../../rules/geometry.ts';
import type { Play } from '../../sim.ts';

/** One of the active's levels in actives.json, as its kind's schema reads it. */
export type LevelOf<Fields extends z.ZodRawShape> = ActiveLevel & z.output<z.ZodObject<Fields>>;

interface Fired {
  side: Facing;
  /** In pixels. */
  reach: number;
  /** If not from the hero. */
  from?: Point;
}

/** In pixels. */
export interface Circle extends Point {
  radius: number;
}

export type Stance = 'standStill' | 'keepRunning' | 'keepJumping' | 'jumpOnHeads';

/** How one kind of active works in real time. Lengths in its fields are in tiles. */
export interface ActiveKind<
  Fields extends z.ZodRawShape = z.ZodRawShape,
  Level = LevelOf<Fields>,
  Name = keyof Fields & string,
> {
  /** What a level has beyond `damage` and `cooldownMs`. One with a default is a behaviour that an awakening switches on. */
  fields: Fields;
  /** The numbers that its card shows, in order. */
  stats: readonly (Name | 'damage' | 'cooldownMs')[];
  /** The numbers that the perks `areaPercent` and `durationPercent` scale. `projectiles` adds to any `count`. */
  areas?: readonly Name[];
  durations?: readonly Name[];
  /** Its sections of rules/actives.json. */
  rules?: readonly { name: string; schema: z.ZodType }[];
  /** What it puts in the room. */
  forms?: readonly Form[];
  /** The way of moving that it rewards, for bots to play to. */
  stance?(level: Level): Stance | undefined;
  /** Each tick, before `fire`. */
  tend?(play: Play, held: HeldActive, level: Level): void;
  /** Tried each tick once the cooldown is over. Returns null to wait for a better moment. */
  fire(play: Play, held: HeldActive, level: Level): Fired | null;
  /** What it keeps round the hero: where that hurts, or a mark that it is ready. */
  halo?(play: Play, held: HeldActive, level: Level): Circle[];
}

export function defineActive<Fields extends z.ZodRawShape, const Forms extends readonly Form[] = []>(
  kind: ActiveKind<Fields, LevelOf<Fields>, NoInfer<keyof Fields & string>> & { forms?: Forms },
): ActiveKind<Fields> & { forms?: Forms } {
  return kind;
}

export interface Form {
  kind: string;
  schema: z.ZodObject;
  step?(play: Play, thing: Conjured): void;
}

/** A kind of conjured thing: its name in saves, the state that it keeps there, and what it does each tick, once it has moved. */
export function defineForm<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
  step?: (play: Play, thing: Conjured<StateOf<Name, Shape>>) => void,
) {
  return { ...defineState(name, shape), step };
}

/** A section of rules/actives.json: numbers that all actives of a kind share. */
export function defineRules<Shape extends z.ZodRawShape>(name: string, shape: Shape) {
  const schema = z.strictObject(shape);
  // The section was read with this schema.
  const of = ({ content }: Pick<Play, 'content'>) => content.rules.actives[name] as z.output<typeof schema>;
  return { name, schema, of };
}
