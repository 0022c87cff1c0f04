import { type Content, SLOTS, type Slot } from '../../content/index.ts';
import { currentHero, type Duel, dropDuel, type Hero, type Place, type Run, type World } from '../../entities/index.ts';
import { arriveInWilds, createSim, enterAct, settleAmmo } from '../../systems/index.ts';
import { isVisitCurrent } from './links.ts';

// What must follow once `fitContent` has taken things out of a world, so that play goes on from it.

function takeOff(hero: Hero, slot: Slot): void {
  const gear = hero.equipment[slot];
  if (gear) hero.bag.push({ ...gear, count: 1 });
  delete hero.equipment[slot];
}

/** What can no longer be worn where it is goes in the bag. */
export function repairGear(content: Content, hero: Hero): void {
  const itemIn = (slot: Slot) => hero.equipment[slot] && content.items.get(hero.equipment[slot].item);
  const misplaced = SLOTS.filter((slot) => itemIn(slot) && itemIn(slot)?.slot !== slot);
  if (itemIn('mainHand')?.hands === 2 && itemIn('offHand')) misplaced.push('offHand');
  for (const slot of misplaced) takeOff(hero, slot);
  if (hero.ammo !== null && content.items.get(hero.ammo).kind !== 'ammo') hero.ammo = null;
  // Whoever has a bow and arrows has chosen some, unless one or the other has just come or gone.
  if (hero.ammo === null || misplaced.length > 0) settleAmmo(content, hero);
}

/** Arrows that were shot in a sealed room are still the hero's. The content need not have them. */
export function returnAmmo(hero: Hero, spent: Place['spentAmmo'], items = Object.keys(spent)): void {
  for (const item of items) {
    const count = spent[item] ?? 0;
    const stack = hero.bag.find((each) => each.item === item);
    if (stack) stack.count += count;
    else if (count > 0) hero.bag.push({ item, count, enchant: 0 });
    delete spent[item];
  }
}

/** A duel room waits for the hero again. In a sealed room, the fight goes on in real time. */
function callOffDuel(place: Place, run: Run, { kind, room }: Duel): void {
  dropDuel(run);
  if (kind === 'bell' || room === null) return;
  place.monsters = place.monsters.filter((monster) => !(monster.duelist && monster.source === 'summoned'));
  const state = place.roomStates[room];
  if (state && place.encounter?.room !== room && state.status === 'fighting') state.status = 'waiting';
  else for (const monster of place.monsters) if (monster.room === room) monster.duelist = false;
}

/** A boss room whose boss has gone lets the act's boss make its entrance. */
function reopenBossRoom({ bosses }: Content, place: Place, run: Run): void {
  const room = place.encounter?.room ?? -1;
  const state = place.roomStates[room];
  if (!state || place.map.rooms[room]?.kind !== 'boss' || run.duel) return;
  if (place.monsters.some((monster) => monster.room === room && bosses.has(monster.kind))) return;
  place.monsters = place.monsters.filter((monster) => monster.room !== room);
  place.barriers = place.barriers.filter(({ look }) => look !== 'bars');
  place.encounter = null;
  state.status = 'waiting';
}

/** `before` is the run as it was stored. */
export function repairRun(content: Content, place: Place, run: Run, before: Run): void {
  const isOnMap = (id: number): boolean => place.monsters.some((monster) => monster.id === id);
  if (place.encounter) place.encounter.monsters = place.encounter.monsters.filter(isOnMap);
  const { duel } = before;
  const isWhole = (enemies: readonly { id: number; hp: number }[] = []): boolean =>
    enemies.length === duel?.enemies.length && enemies.every(({ id, hp }) => hp === 0 || isOnMap(id));
  if (duel && !isWhole(run.duel?.enemies)) callOffDuel(place, run, duel);
  reopenBossRoom(content, place, run);
  for (const { id, kind } of place.map.rooms) {
    const state = place.roomStates[id];
    const hasLineup = place.monsters.some(({ room, duelist, state }) => room === id && duelist && state !== 'dead');
    if (state?.status === 'waiting' && (kind === 'duel' || kind === 'elite') && !hasLineup) state.status = 'quiet';
  }
  if (!isVisitCurrent(content, place, run)) run.visit = null;
}

/** The last resort: the act, or the Wilds, are laid out afresh. The run keeps its build, hearts, gold and credits. */
export function restartPlace(content: Content, world: World, spentAmmo: Place['spentAmmo']): void {
  const { run } = world;
  const hero = currentHero(world);
  if (!run || !hero) return;
  returnAmmo(hero, spentAmmo);
  dropDuel(run);
  Object.assign(run, { visit: null, clockTicks: 0 });
  const sim = createSim(content, world);
  if (run.kind === 'wilds') arriveInWilds(sim, run.farthestMetres);
  else enterAct({ ...sim, hero, run });
}
