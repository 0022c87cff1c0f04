/** What relics and potions do in real time. */
import type { EffectOf } from '../../../content/index.ts';
import { isFighting, type Monster } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { MS_PER_SECOND, px, ticks } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { addStacks, monsterMiddle, type StatusBearer, stacksOf, woundMonster } from '../../realtime/combat/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';
import type { Cast } from '../core/index.ts';
import { mostStacks } from '../echo/index.ts';

function amountOf(play: Play, { amount, perAct }: EffectOf<'blast' | 'inflict' | 'rouse'>): number {
  return perAct ? amount * actOf(play).number : amount;
}

function monstersWithin(play: Play, radius: number | undefined): Monster[] {
  const from = heroMiddle(play);
  return play.place.monsters.filter(
    (monster) => isFighting(monster) && (!radius || distance(from, monsterMiddle(monster)) <= px(radius)),
  );
}

function give(play: Play, bearer: StatusBearer, effect: EffectOf<'inflict' | 'rouse'>, by: string): void {
  const { status } = effect;
  const room = mostStacks(play.content, actOf(play).number, status) - stacksOf(bearer, status);
  addStacks(play.content, bearer, status, { by, echo: false, stacks: Math.min(room, amountOf(play, effect)) });
}

export function blast(play: Play, effect: EffectOf<'blast'>, { source }: Cast): void {
  const { radius } = effect;
  emit(play, 'blasted', { ...heroMiddle(play), source, radius: radius ? px(radius) : null });
  for (const monster of monstersWithin(play, radius))
    woundMonster(play, monster, { damage: amountOf(play, effect), by: source, pastShield: true });
}

export function inflict(play: Play, effect: EffectOf<'inflict'>, { source }: Cast): void {
  const { radius, status } = effect;
  emit(play, 'statusInflicted', { ...heroMiddle(play), status, radius: radius ? px(radius) : null });
  for (const monster of monstersWithin(play, radius)) give(play, monster, effect, source);
}

export function rouse(play: Play, effect: EffectOf<'rouse'>, { source }: Cast): void {
  give(play, play.run, effect, source);
}

export function hasten({ run }: Play, { amount }: EffectOf<'hasten'>): void {
  for (const held of run.build.actives)
    held.cooldownTicks = Math.max(0, held.cooldownTicks - ticks(amount * MS_PER_SECOND));
}
