import { z } from 'zod';
import { SERVICES, SIDES } from '../content/index.ts';
import { effectsAt, idIn, idWhere } from './contentRules.ts';
import { type KindState, kindStateIn } from './kindState.ts';
import { blowSchema } from './monster.ts';
import { amount, count, few, flag, listOf, point, rect, signed, size, speed, total } from './values.ts';

// What lies, stands or flies in a place, other than the hero, the monsters and what actives conjure.

const thing = point.extend({ id: count });

export const ammunitionId = idWhere(
  ({ items }, id) => items.has(id) && !!items.get(id).ammoKind && !items.get(id).slot,
);

/** It only shows a roll that was made as it left the bow. */
export const arrowSchema = thing.extend({
  /** The ammunition that it looks like. */
  item: ammunitionId.nullable(),
  vx: speed,
  vy: speed,
  /** A hit homes on its monster; a miss flies straight on. */
  flight: z.union([z.strictObject({ target: count, damage: amount }), z.strictObject({ leftPx: amount })]),
  /** When its victim's loot drops, whatever the distance. */
  lootAtTick: count,
});
export type Arrow = z.infer<typeof arrowSchema>;

/** A monster's attack that has left the monster. Like a pickup, it is placed by its middle. */
export const hazardSchema = thing.extend({
  look: idWhere(({ attacks }, look) => attacks.all().some((attack) => attack.look === look)),
  size,
  motion: kindStateIn('motions'),
  blow: blowSchema,
  ticksLeft: signed,
});
export type Hazard<State extends KindState = KindState> = Omit<z.infer<typeof hazardSchema>, 'motion'> & {
  motion: State;
};

export const pickupSchema = thing
  .extend({
    kind: z.enum(['ember', 'quarter', 'item', 'credit']),
    item: idIn('items').nullable(),
    amount: total,
    /** Where it settles after bursting from a monster. */
    rest: point,
    /** Negative until it drops; it is not there to be seen before. */
    ageTicks: signed,
    /** Above 0 once it flies to the hero. */
    speed,
  })
  .refine(({ kind, item }) => kind !== 'item' || item !== null, 'it names no item');
export type Pickup = z.infer<typeof pickupSchema>;

/** The look of a box that also awakens or raises a held card. */
export const CHEST = 'chest';
/** The look of one that stakes its room's credits on a die, and of one that is a monster. */
export const WAGER = 'wager';
export const MIMIC = 'mimic';

export const boxSchema = thing.extend({
  /** null in the Wilds. */
  room: few.nullable(),
  look: idWhere(
    ({ rules }, look) => [CHEST, WAGER, MIMIC, ...rules.encounters.boxes.looks].includes(look),
    ({ rules }) => rules.encounters.boxes.looks[0] ?? CHEST,
  ),
  credits: total,
  opened: flag,
});
export type Box = z.infer<typeof boxSchema>;

const wareSchema = z.strictObject({ id: z.string(), gold: total, effects: effectsAt({ canChoose: true }), sold: flag });

/** The fixtures that are visited. */
const hostKindSchema = z.enum(['stall', 'campfire', 'omen']);
export type HostKind = z.infer<typeof hostKindSchema>;

/** Something built into the place that the hero can use. Like a box, it is placed by its feet. */
export const fixtureSchema = thing
  .extend({
    kind: z.enum(['exit', 'stair', 'milestone', 'camp', ...hostKindSchema.options, ...SERVICES]),
    /** A campfire and an omen serve once. */
    used: flag.optional(),
    /** The event that an omen tells. */
    event: idIn('events').optional(),
    /** A stall's stock, laid out when the hero first looks. */
    wares: listOf(wareSchema).optional(),
    /** What a milestone says. */
    metres: count.optional(),
    /** The wanderer whose camp, milestone or house it is. */
    person: idIn('wanderers').optional(),
  })
  .refine(({ kind, event }) => (kind === 'omen') === (event !== undefined), 'an omen has an event, and nothing else');
export type Fixture = z.infer<typeof fixtureSchema>;
export type Host = Fixture & { kind: HostKind };

export function isHost(fixture: Fixture): fixture is Host {
  return hostKindSchema.options.some((kind) => kind === fixture.kind);
}

export const barrierSchema = z.object({
  id: count,
  /** `bars` close a room for a fight; a `seal` keeps the boss's door shut. */
  look: z.enum(['bars', 'seal']),
  side: z.enum(SIDES),
  rect,
});
export type Barrier = z.infer<typeof barrierSchema>;

/** A run of crumbling tiles that the hero has stood on. */
export const ledgeSchema = z.object({ column: count, row: few, length: few, ticks: signed, fallen: flag });
export type Ledge = z.infer<typeof ledgeSchema>;
