import type { ItemDef } from '../../../content/index.ts';
import { type EventOf, newId, type Pickup } from '../../../entities/index.ts';
import { lengthOf, toward } from '../../../rules/geometry.ts';
import { chance, random, randomInt } from '../../../rules/rng.ts';
import { TICK_SECONDS, ticks } from '../../../rules/units.ts';
import { boostOf, healQuarters, isAlive, stow } from '../../home/hero/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { actOf, emit, nightRule, type Play } from '../../sim.ts';
import { addEmbers } from './lantern.ts';

const COLLECT: Record<Pickup['kind'], (play: Play, pickup: Pickup) => void> = {
  ember: (play, { amount }) => addEmbers(play, amount),
  quarter: (play, { amount }) => healQuarters(play, amount),
  credit({ run }, { amount }) {
    run.credits += amount;
  },
  item(play, { item, amount }) {
    if (item === null) return;
    stow(play.content, play.hero, { item, count: amount, enchant: 0 });
    emit(play, 'itemFound', { item });
  },
};

function drop(
  play: Play,
  death: Pick<EventOf<'monsterDied'>, 'x' | 'y' | 'lootDelayTicks'>,
  what: Pick<Pickup, 'kind' | 'amount' | 'item'>,
): void {
  const { x, y, lootDelayTicks } = death;
  const { scatterPx } = play.content.rules.growth.pickups;
  const rest = { x: x + randomInt(play.run.rng.loot, { min: -scatterPx, max: scatterPx }), y };
  play.place.pickups.push({ id: newId(play.world), ...what, x, y, rest, ageTicks: 0 - lootDelayTicks, speed: 0 });
}

function owns({ hero, place }: Play, id: string): boolean {
  return [...Object.values(hero.equipment), ...hero.bag, ...place.pickups].some(({ item }) => item === id);
}

/** One roll for all items, so that each drops exactly as often as the sheet says, and never two at once. */
function rollItem(play: Play, mayDrop: (item: ItemDef) => boolean): string | null {
  const { content, run } = play;
  let left = random(run.rng.drops) / boostOf(play, 'dropPercent');
  for (const item of content.items.all()) {
    left -= mayDrop(item) ? item.dropChance : 0;
    if (left < 0) return item.droppedBy && owns(play, item.id) ? null : item.id;
  }
  return null;
}

function dropItem(play: Play, at: Parameters<typeof drop>[1], mayDrop: (item: ItemDef) => boolean): void {
  const item = rollItem(play, mayDrop);
  if (item === null) return;
  drop(play, at, { kind: 'item', amount: 1, item });
  emit(play, 'itemDropped', { item, x: at.x, y: at.y });
}

/** It falls at the hero's feet. */
export function dropDuelPrize(play: Play, { kind }: EventOf<'duelWon'>): void {
  const isPrize = ({ droppedBy }: ItemDef): boolean => droppedBy === kind;
  if (play.content.items.all().some(isPrize)) dropItem(play, { ...heroMiddle(play), lootDelayTicks: 0 }, isPrize);
}

export function dropPickups(play: Play, death: EventOf<'monsterDied'>): void {
  const { lantern, quarterDropChance } = play.content.rules.growth;
  const monster = play.place.monsters.find(({ id }) => id === death.id);
  if (!monster || monster.duelist || monster.source === 'summoned') return;
  drop(play, death, { kind: 'ember', amount: monster.level * lantern.embersPerMonsterLevel, item: null });
  if (monster.source === 'reinforcement' && play.run.kind === 'descent' && play.content.features.credits.enabled) {
    const box = randomInt(play.run.rng.loot, actOf(play).creditsPerBox);
    drop(play, death, {
      kind: 'credit',
      amount: Math.ceil(box * play.content.rules.reinforcement.boxShare),
      item: null,
    });
  }
  const quarterChance =
    quarterDropChance * boostOf(play, 'dropPercent') * (nightRule(play, 'famine')?.quarterDropShare ?? 1);
  if (chance(play.run.rng.loot, quarterChance)) drop(play, death, { kind: 'quarter', amount: 1, item: null });
  dropItem(
    play,
    death,
    ({ droppedBy, dropLevel }) => monster.level >= dropLevel && (!droppedBy || droppedBy === play.run.kind),
  );
}

export function drawIn({ content }: Play, pickup: Pickup): void {
  pickup.speed ||= content.rules.growth.pickups.speedPx;
}

export function drawInAllPickups(play: Play): void {
  for (const pickup of play.place.pickups) drawIn(play, pickup);
}

/** A quarter heart waits for a hero who can use it. */
export function isWanted({ run }: Play, { kind }: Pickup): boolean {
  return kind !== 'quarter' || run.quarters < run.maxQuarters;
}

/** Returns whether it has reached the hero. */
function movePickup(play: Play, pickup: Pickup): boolean {
  const { magnetPx, speedPx, accelerationPx, restMs } = play.content.rules.growth.pickups;
  const settling = ticks(restMs) - pickup.ageTicks++;
  if (settling > 0) {
    if (pickup.ageTicks > 0) pickup.x += (pickup.rest.x - pickup.x) / settling;
    return false;
  }
  const hero = heroMiddle(play);
  const away = lengthOf(pickup.x - hero.x, pickup.y - hero.y);
  if (pickup.speed === 0 && !(isWanted(play, pickup) && away <= magnetPx * boostOf(play, 'magnetPercent')))
    return false;
  pickup.speed = Math.max(speedPx, pickup.speed + accelerationPx * TICK_SECONDS);
  const stride = pickup.speed * TICK_SECONDS;
  if (away <= stride) return true;
  const { x, y } = toward(pickup, hero, stride);
  pickup.x += x;
  pickup.y += y;
  return false;
}

export function movePickups(play: Play): void {
  const { place } = play;
  if (place.pickups.length === 0 || !isAlive(play)) return;
  place.pickups = place.pickups.filter((pickup) => {
    if (!movePickup(play, pickup)) return true;
    emit(play, 'pickupCollected', { kind: pickup.kind, amount: pickup.amount });
    COLLECT[pickup.kind](play, pickup);
    return false;
  });
}
