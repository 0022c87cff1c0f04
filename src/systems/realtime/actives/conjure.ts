import { type Conjured, type Form, type HeldActive, newId } from '../../../entities/index.ts';
import { distance, type Point, toward } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import type { Play } from '../../sim.ts';

export type FormOf<Kind extends Form['kind']> = Extract<Form, { kind: Kind }>;

/** The active that makes it, or a thing that the same active made. */
type Maker = HeldActive | Conjured;
type Making = Point & Pick<Conjured, 'form'> & Partial<Pick<Conjured, 'vx' | 'vy' | 'radius' | 'damage' | 'ticksLeft'>>;

export function conjure(play: Play, maker: Maker, making: Making): Conjured {
  const { form, x, y, vx = 0, vy = 0, radius = 0, damage = 0, ticksLeft = null } = making;
  const id = newId(play.world);
  const card = 'card' in maker ? maker.card : maker.id;
  const { awakened } = maker;
  const thing: Conjured = {
    id,
    card,
    awakened,
    form,
    x,
    y,
    vx,
    vy,
    radius,
    damage,
    ageTicks: 0,
    ticksLeft,
    recentHits: [],
  };
  play.place.conjured.push(thing);
  return thing;
}

export function launchDart(
  play: Play,
  maker: Maker,
  { x, y }: Point,
  velocity: Point,
  damage: number,
  pierce = 0,
): void {
  const { radiusPx: radius, lifeMs } = play.content.rules.actives.dart;
  const form: Form = { kind: 'dart', speed: distance({ x: 0, y: 0 }, velocity), pierce };
  conjure(play, maker, { form, x, y, vx: velocity.x, vy: velocity.y, radius, damage, ticksLeft: ticks(lifeMs) });
}

export function thingsOf({ place }: Play, held: HeldActive, kind: Form['kind']): Conjured[] {
  return place.conjured.filter(({ card, form }) => card === held.id && form.kind === kind);
}

/** An active's companions. Any that are missing, or were left behind by a warp, appear beside the hero. */
export function companionsOf(play: Play, held: HeldActive, form: Form, count: number): Conjured[] {
  const hero = heroMiddle(play);
  const companions = thingsOf(play, held, form.kind);
  while (companions.length < count) companions.push(conjure(play, held, { form: { ...form }, ...hero }));
  for (const companion of companions) {
    companion.awakened = held.awakened;
    if (distance(companion, hero) > px(play.content.rules.actives.leash)) Object.assign(companion, hero);
  }
  return companions;
}

/** Sets its speed so that it goes toward a goal, and not past it. */
export function steerTo(thing: Conjured, goal: Point, speedPx: number): void {
  const { x, y } = toward(thing, goal, Math.min(speedPx, distance(thing, goal) / TICK_SECONDS));
  // Adding zero turns −0, which a save cannot hold, into 0.
  thing.vx = x + 0;
  thing.vy = y + 0;
}
