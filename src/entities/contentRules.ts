import { z } from 'zod';
import { type Content, type Effect, effectSchema, firstFaultIn, maxLevelOf, WEAPON } from '../content/index.ts';
import { hashData } from '../rules/hash.ts';
import { few, listOf, total } from './values.ts';

// A schema says what shape a saved thing has, whatever the content. What it needs of the content is a rule tagged on
// to it, and those are checked in a pass of their own: content changes, and a save must outlive that.

export interface ContentRule<Value = unknown> {
  /** Why this content cannot play the value, if it cannot. */
  fault(content: Content, value: Value): string | undefined;
  /** What serves meanwhile. Without one, the nearest list entry or nullable field that holds the value is taken out. */
  standIn?(content: Content, value: Value): Value | undefined;
}

export function rulesOf({ _zod: { def } }: z.core.$ZodType): ContentRule[] {
  return 'contentRules' in def ? (def.contentRules as ContentRule[]) : [];
}

/** The rule is kept in the schema's definition, so what is made from it by `extend` or `refine` has it too. */
export function withRule<Schema extends z.ZodType>(schema: Schema, rule: ContentRule<z.output<Schema>>): Schema {
  const def = { ...schema.def, contentRules: [...rulesOf(schema), rule] };
  return schema.clone(def);
}

/** An id that the content must know. */
export function idWhere(isKnown: (content: Content, id: string) => boolean, standIn?: (content: Content) => string) {
  return withRule(z.string(), {
    fault: (content, id) => (isKnown(content, id) ? undefined : `the content has no "${id}"`),
    standIn,
  });
}

type CatalogueName = {
  [Name in keyof Content]: Content[Name] extends { has(id: string): boolean } ? Name : never;
}[keyof Content];

/** An id in any of these catalogues. */
export function idIn(...catalogues: CatalogueName[]) {
  return idWhere((content, id) => catalogues.some((name) => content[name].has(id)));
}

const THINGS = ['cards', 'actives', 'awakenings', 'passives', 'relics', 'potions'] as const;

/** The weapon, or any card, awakening, relic or potion. */
export const thingId = idWhere((content, id) => id === WEAPON || THINGS.some((name) => content[name].has(id)));

/** Counted from 1, up to as many as the content has. Past that, the last serves. */
export function upTo(last: (content: Content) => number) {
  return withRule(few.min(1), {
    fault: (content, value) => (value > last(content) ? `the content has only ${last(content)}` : undefined),
    standIn: last,
  });
}

export const night = upTo(({ nights }) => nights.length);

/** A card at one of its levels. Past those, the last serves. A card that has no levels is let be. */
export function levelled<Schema extends z.ZodType<{ id: string; level: number }>>(card: Schema): Schema {
  return withRule(card, {
    fault: (content, { id, level }) =>
      level > (maxLevelOf(content, id) || level) ? `"${id}" has no level ${level}` : undefined,
    standIn: (content, held) => ({ ...held, level: maxLevelOf(content, held.id) }),
  });
}

/** A card's level multiplies these, so a saved one may be past what the content can write. */
const GROWN: readonly unknown[] = ['damage', 'block', 'heal', 'status'] satisfies Effect['kind'][];

function ungrown(effect: unknown): unknown {
  const { kind, amount, effects }: Record<string, unknown> = Object(effect);
  if (Array.isArray(effects)) return { ...Object(effect), effects: effects.map(ungrown) };
  return GROWN.includes(kind) && total.safeParse(amount).success ? { ...Object(effect), amount: 1 } : effect;
}

/** The content's schema fills in what is left out. A world is used as it is, so there nothing may be. */
const savedEffect = z.custom<Effect>(
  (value) => {
    const written = ungrown(value);
    const parsed = effectSchema.safeParse(written);
    return parsed.success && hashData(parsed.data) === hashData(written);
  },
  { error: 'this is not as the content writes it', abort: true },
);

/** Effects that a world carries with it: in a stall's wares, or waiting for their moment. */
export function effectsAt(site: Parameters<typeof firstFaultIn>[1]) {
  return withRule(listOf(savedEffect), {
    fault: (content, effects) => effects.map((effect) => firstFaultIn(content, site, effect)).find(Boolean),
  });
}
