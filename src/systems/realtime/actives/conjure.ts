import { type Conjured, type HeldActive, type KindState, newId } from '../../../entities/index.ts';
import { distance, type Point, toward } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import type { Play } from '../../sim.ts';

/** The active that makes it, or a thing that the same active made. */
export type Maker = HeldActive | Conjured;
type Making<State extends KindState> = Point & { form: State } & Partial<
    Pick<Conjured, 'vx' | 'vy' | 'radius' | 'damage' | 'ticksLeft' | 'lures'>
  >;

export function conjure<State extends KindState>(play: Play, maker: Maker, making: Making<State>): Conjured<State> {
  const { form, x, y, vx = 0, vy = 0, radius = 0, damage = 0, ticksLeft = null, lures = false } = making;
  const id = newId(play.world);
  const card = 'card' in maker ? maker.card : maker.id;
  const { awakened } = maker;
  const thing = {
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
    lures,
    ageTicks: 0,
    ticksLeft,
    recentHits: [],
  };
  play.place.conjured.push(thing);
  return thing;
}

interface FormOf<Fields, State> {
  kind: string;
  create(fields: Fields): State;
}

export function thingsOf<Fields, State extends KindState>(
  { place }: Play,
  held: HeldActive,
  { kind }: FormOf<Fields, State>,
) {
  return place.conjured.filter((thing): thing is Conjured<State> => thing.card === held.id && thing.form.kind === kind);
}

/** An active's companions. Any that are missing, or were left behind by a warp, appear beside the hero. */
export function companionsOf<Fields, State extends KindState>(
  play: Play,
  held: HeldActive,
  form: FormOf<Fields, State>,
  fields: NoInfer<Fields>,
  count: number,
): Conjured<State>[] {
  const hero = heroMiddle(play);
  const companions = thingsOf(play, held, form);
  while (companions.length < count) companions.push(conjure(play, held, { form: form.create(fields), ...hero }));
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
