import { z } from 'zod';
import { type Content, SERVICES } from '../../../content/index.ts';
import { CHEST } from '../../../entities/index.ts';
import { blowFor } from './bodies.ts';
import { effectsFor } from './effects.ts';
import {
  amount,
  count,
  few,
  flag,
  idIn,
  kind,
  length,
  listOf,
  point,
  recentHits,
  rect,
  signed,
  size,
  speed,
} from './values.ts';

const thing = point.extend({ id: count });
const rehitTicks = count;

const form = z.discriminatedUnion('kind', [
  kind('dart', { speed, pierce: signed }),
  kind('bean', { bounces: signed, poolTicks: count }),
  kind('flame', { rehitTicks, seekDamage: amount }),
  kind('pool', { rehitTicks }),
  kind('circle', { rehitTicks }),
  kind('wave', { strong: flag }),
  kind('sickle', { speed, outTicks: signed, hoverTicks: signed }),
  kind('kite', {}),
  kind('totem', {}),
  kind('hound', { doing: z.enum(['heel', 'chase', 'fetch']) }),
]);

const motion = z.discriminatedUnion('kind', [
  kind('bolt', { vx: speed, vy: speed }),
  kind('spore', { from: point, zone: rect, arcPx: length, flightTicks: count.min(1), lingerTicks: count }),
  kind('cloud', {}),
  kind('wave', { vx: speed }),
]);

function fixtureFor(content: Content) {
  const effects = effectsFor(content, { canChoose: true });
  const ware = z.strictObject({ id: z.string(), gold: count, effects, sold: flag });
  return thing
    .extend({
      kind: z.enum(['exit', 'stair', 'campfire', 'stall', 'omen', 'bell', 'milestone', ...SERVICES]),
      used: flag.optional(),
      event: idIn(content.events).optional(),
      wares: listOf(ware).optional(),
      room: few.optional(),
      metres: count.optional(),
    })
    .refine(({ kind, event }) => (kind === 'omen') === (event !== undefined), 'an omen has an event, and nothing else');
}

/** The lists of all that lies, stands or flies in a place, but for the hero and the monsters. */
export function thingsFor(content: Content) {
  const { items, actives, attacks, rules } = content;
  const ammunition = idIn({ has: (id) => items.has(id) && Boolean(items.get(id).ammoKind) && !items.get(id).slot });
  const conjured = thing.extend({
    card: idIn(actives),
    awakened: flag,
    form,
    vx: speed,
    vy: speed,
    radius: length,
    damage: amount,
    ageTicks: signed,
    ticksLeft: signed.nullable(),
    recentHits,
  });
  const arrow = thing.extend({
    item: ammunition.nullable(),
    vx: speed,
    vy: speed,
    flight: z.union([z.strictObject({ target: count, damage: amount }), z.strictObject({ leftPx: amount })]),
    lootAtTick: count,
  });
  const hazard = thing.extend({
    look: idIn(new Set(attacks.all().flatMap((attack) => ('look' in attack ? attack.look : [])))),
    size,
    motion,
    blow: blowFor(content),
    ticksLeft: signed,
  });
  const pickup = thing
    .extend({
      kind: z.enum(['ember', 'quarter', 'item', 'credit']),
      item: idIn(items).nullable(),
      amount: few,
      rest: point,
      ageTicks: signed,
      speed,
    })
    .refine(({ kind, item }) => kind !== 'item' || item !== null, 'it names no item');
  const look = idIn(new Set([CHEST, ...rules.encounters.boxes.looks]));
  return {
    conjured: listOf(conjured),
    arrows: listOf(arrow),
    spentAmmo: z.record(ammunition, count),
    hazards: listOf(hazard),
    pickups: listOf(pickup),
    boxes: listOf(thing.extend({ room: few.nullable(), look, credits: count, opened: flag })),
    fixtures: listOf(fixtureFor(content)),
  };
}
