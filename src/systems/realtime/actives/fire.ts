import type { Conjured } from '../../../entities/index.ts';
import { TICK_SECONDS, ticks } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import type { Circle } from './kind.ts';
import { levelOf } from './levels.ts';
import { FORMS, kindOfActive } from './table.ts';

export function fireActives(play: Play): void {
  for (const held of play.run.build.actives) {
    const kind = kindOfActive(play.content, held.id);
    const level = levelOf(play, held);
    kind.tend?.(play, held, level);
    if (held.cooldownTicks > 0 && --held.cooldownTicks > 0) continue;
    const fired = kind.fire(play, held, level);
    if (!fired) continue;
    const { side, reach, from = heroMiddle(play) } = fired;
    held.cooldownTicks = ticks(level.cooldownMs);
    const { id: card, awakened, awakening } = held;
    emit(play, 'activeFired', { card, level: held.level, awakened, awakening, x: from.x, y: from.y, side, reach });
  }
}

function isOver({ ticksLeft }: Conjured): boolean {
  return ticksLeft === 0;
}

export function moveConjured(play: Play): void {
  const { place } = play;
  if (place.conjured.length === 0) return;
  // What these conjure in their turn waits for the next tick.
  const { conjured } = place;
  for (let index = 0, count = conjured.length; index < count; index++) {
    const thing = conjured[index];
    if (!thing || thing.ticksLeft === 0) continue;
    thing.x += thing.vx * TICK_SECONDS;
    thing.y += thing.vy * TICK_SECONDS;
    thing.ageTicks += 1;
    if (thing.ticksLeft !== null) thing.ticksLeft -= 1;
    FORMS.get(thing.form.kind).step?.(play, thing);
  }
  if (place.conjured.some(isOver)) place.conjured = place.conjured.filter((thing) => !isOver(thing));
}

/** Takes back all that the hero's cards have in the room. */
export function recallActives({ place, run }: Play): void {
  place.conjured = [];
  place.arrows = [];
  for (const held of run.build.actives) Object.assign(held, { activeTicks: 0, chargeTicks: 0 });
}

/** What an active keeps round the hero, such as an aura or an orbit's beads. */
export interface Halo {
  card: string;
  awakened: boolean;
  circles: Circle[];
}

export function halosIn(play: Play): Halo[] {
  return play.run.build.actives.flatMap((held) => {
    const circles = kindOfActive(play.content, held.id).halo?.(play, held, levelOf(play, held));
    return circles?.length ? { card: held.id, awakened: held.awakened, circles } : [];
  });
}
