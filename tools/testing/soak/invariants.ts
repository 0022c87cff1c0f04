import { currentHero, type World } from '../../../src/entities/index.ts';
import type { Sim } from '../../../src/systems/index.ts';
import { footingOf, terrainOf } from '../../../src/systems/place/terrain/index.ts';
import { buildSlotsOf } from '../../../src/systems/queries/index.ts';
import { actOf, playOf, stageOf } from '../../../src/systems/sim.ts';

function isCount(value: number, most = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

function* brokenBodies(sim: Sim): Generator<string> {
  const stage = stageOf(sim);
  if (!stage) return;
  const { content, place } = stage;
  const { bodyPx } = content.rules.movement;
  const { x, y } = place.avatar.body;
  if (footingOf(stage).blocks(x, y, bodyPx)) yield `the hero is inside a wall at ${x}, ${y}`;
  const terrain = terrainOf(stage);
  for (const { kind, body, state } of place.monsters) {
    // Spirits that fly pass through walls.
    if (state === 'dead' || content.monsters.get(kind).gait === 'fly') continue;
    if (terrain.blocks(body.x, body.y, bodyPx)) yield `a ${kind} is inside a wall at ${body.x}, ${body.y}`;
  }
}

function* brokenMoney({ world }: Sim): Generator<string> {
  const { home, run } = world;
  if (!isCount(home.bank)) yield `the bank holds ${home.bank}`;
  if (run && !isCount(run.credits)) yield `${run.credits} credits are carried`;
  if (run && !isCount(run.gold)) yield `${run.gold} gold is carried`;
  const hero = currentHero(world);
  if (!hero) return;
  if (Math.min(hero.spirit, hero.mana, hero.xp, hero.satiation) < 0) yield 'Spirit, mana, XP or satiation is negative';
  for (const { item, count } of hero.bag) if (!isCount(count) || count === 0) yield `the bag holds ${count} of ${item}`;
}

function* brokenBudgets(sim: Sim): Generator<string> {
  const play = playOf(sim);
  if (!play) return;
  const { content, place, run } = play;
  const slots = buildSlotsOf(sim);
  if (!isCount(run.quarters, run.maxQuarters)) yield `the hero has ${run.quarters} of ${run.maxQuarters} quarters`;
  if (!isCount(place.spawnBudget)) yield `the spawn budget is ${place.spawnBudget}`;
  if (run.kind === 'descent' && place.fights > actOf(play).maxFights) yield `there were ${place.fights} fights`;
  for (const held of ['actives', 'passives', 'potions'] as const) {
    if (run.build[held].length > slots[held]) yield `${run.build[held].length} ${held} are held`;
  }
  if (!run.duel) return;
  const { energy, hand, enemies } = run.duel;
  const { maxHand, maxEnemies } = content.rules.duel;
  if (!isCount(energy)) yield `there is ${energy} energy`;
  if (hand.length > maxHand) yield `the hand holds ${hand.length} cards`;
  if (enemies.filter(({ hp }) => hp > 0).length > maxEnemies) yield 'there are too many enemies at the table';
}

/** What must hold after every tick. */
export function brokenInvariant(sim: Sim): string | undefined {
  return brokenBodies(sim).next().value ?? brokenMoney(sim).next().value ?? brokenBudgets(sim).next().value;
}

function pathToNonNumber(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, part] of Object.entries(value)) {
    const rest = key === 'map' ? undefined : pathToNonNumber(part);
    if (rest) return `.${key}${rest}`;
  }
  return undefined;
}

/** NaN and infinity stay once they are there, and no save can hold them. */
export function nonNumberIn(world: World): string | undefined {
  const path = pathToNonNumber(world);
  return path && `world${path}`;
}
