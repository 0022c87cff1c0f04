import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { createWorld, currentHero, type World } from '../../entities/index.ts';
import { createSim, step } from '../../systems/index.ts';

function idIn(...catalogues: { has(id: string): boolean }[]) {
  return z.string().refine((id) => catalogues.some((catalogue) => catalogue.has(id)), {
    error: ({ input }) => `the content has no "${input}"`,
  });
}

function listOf<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.array(z.object(shape));
}

/** Only the bones of a world and the content that it names. The types in entities/ are not repeated here. */
function outlineFor(content: Content) {
  const { items, monsters, actives, awakenings, passives, cards, relics, potions } = content;
  const count = z.int().min(0);
  const point = z.object({ x: z.number(), y: z.number() });
  const gear = z.object({ item: idIn(items) });
  const lineage = z.object({ class: idIn(content.classes), race: idIn(content.races) });
  const pile = listOf({ id: idIn(cards, actives, awakenings) });
  const hero = lineage.extend({
    name: z.string(),
    level: count,
    xp: count,
    equipment: z.record(z.string(), gear),
    bag: z.array(gear),
    ammo: idIn(items).nullable(),
    debuffs: listOf({ id: idIn(content.debuffs) }),
    startingActive: idIn(actives),
  });
  const run = z.object({
    night: z.int().min(1).max(content.nights.length),
    act: z.int().min(1).max(content.acts.length),
    credits: count,
    build: z.object({
      actives: listOf({ id: idIn(actives) }),
      passives: listOf({ id: idIn(passives) }),
      deck: listOf({ id: idIn(cards) }),
      relics: z.array(idIn(relics)),
      potions: z.array(idIn(potions)),
    }),
    duel: z.object({ drawPile: pile, hand: pile, discardPile: pile, exhaustPile: pile }).nullable(),
    awakenings: z.array(idIn(awakenings)),
    reward: z.object({ cards: z.array(idIn(cards)) }).nullable(),
  });
  const place = z.object({
    map: z.object({ rows: z.array(z.string()).min(1), rooms: listOf({}) }),
    avatar: z.object({ body: point }),
    camera: point,
    monsters: listOf({ kind: idIn(monsters), body: point }),
    fixtures: listOf({ event: idIn(content.events).optional() }),
    conjured: listOf({ card: idIn(actives) }),
    pickups: listOf({ item: idIn(items).nullable() }),
  });
  return z.object({
    tick: count,
    nextId: count,
    home: z.object({ heroes: z.array(hero), draft: lineage.nullable(), bank: count, met: z.array(idIn(monsters)) }),
    run: run.nullable(),
    place: place.nullable(),
  });
}

/** Throws, naming the cause, unless this is a world that the game can go on from. */
export function checkWorld(content: Content, data: unknown): World {
  const { error } = outlineFor(content).safeParse(data);
  if (error) throw new Error(z.prettifyError(error));
  const world = data as World;
  const missing = Object.keys(createWorld().home).find((field) => !(field in world.home));
  if (missing) throw new Error(`home has no ${missing}`);
  if (world.run && !world.place) throw new Error('There is a run, but no place');
  if (world.place && !currentHero(world)) throw new Error('There is a place, but no hero');
  // What the outline leaves out is tried instead, on a copy.
  step(createSim(content, structuredClone(world)));
  return world;
}
