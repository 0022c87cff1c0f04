/** What boons and potions do in real time. */
import type { EffectOf } from '../../../content/index.ts';
import { isFighting, type Monster } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import {
  addStacks,
  monsterMiddle,
  nearest,
  type StatusBearer,
  stacksOf,
  targetsOf,
  woundMonster,
} from '../../realtime/combat/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';
import type { Cast } from '../core/index.ts';
import { mostStacks } from '../echo/index.ts';

function amountOf(play: Play, { amount, perAct }: EffectOf<'blast' | 'inflict' | 'rouse'>): number {
  return perAct ? amount * actOf(play).number : amount;
}

function monstersWithin(play: Play, { radius, nearest: isOne }: EffectOf<'blast' | 'inflict'>): Monster[] {
  const from = heroMiddle(play);
  if (isOne) return [nearest(targetsOf(play), from) ?? []].flat();
  return play.place.monsters.filter(
    (monster) => isFighting(monster) && (!radius || distance(from, monsterMiddle(monster)) <= px(radius)),
  );
}

/** Where it is seen to burst, and how far. null if it has nobody to go to. */
function burstOf(play: Play, effect: EffectOf<'blast' | 'inflict'>, [first]: Monster[]) {
  if (effect.nearest) return first ? { ...monsterMiddle(first), radius: px(1) } : null;
  return { ...heroMiddle(play), radius: effect.radius ? px(effect.radius) : null };
}

function give(play: Play, bearer: StatusBearer, effect: EffectOf<'inflict' | 'rouse'>, by: string): void {
  const { status } = effect;
  const room = mostStacks(play.content, actOf(play).number, status) - stacksOf(bearer, status);
  addStacks(play.content, bearer, status, { by, echo: false, stacks: Math.min(room, amountOf(play, effect)) });
}

export function blast(play: Play, effect: EffectOf<'blast'>, { source }: Cast): void {
  const monsters = monstersWithin(play, effect);
  const burst = burstOf(play, effect, monsters);
  if (burst) emit(play, 'blasted', { ...burst, source });
  for (const monster of monsters)
    woundMonster(play, monster, { damage: amountOf(play, effect), by: source, pastShield: true });
}

export function inflict(play: Play, effect: EffectOf<'inflict'>, { source }: Cast): void {
  const monsters = monstersWithin(play, effect);
  const burst = burstOf(play, effect, monsters);
  if (burst) emit(play, 'statusInflicted', { ...burst, status: effect.status });
  for (const monster of monsters) give(play, monster, effect, source);
}

export function rouse(play: Play, effect: EffectOf<'rouse'>, { source }: Cast): void {
  give(play, play.run, effect, source);
}
