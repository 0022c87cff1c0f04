import { nth } from '../../content/index.ts';
import { type Duel, type Enemy, enterState, type Monster, noSteering, type Room } from '../../entities/index.ts';
import { growth } from '../../rules/duelMath.ts';
import { approach, distance, type Point, sideOf } from '../../rules/geometry.ts';
import { shuffled } from '../../rules/rng.ts';
import { px, TICK_SECONDS, ticks } from '../../rules/units.ts';
import { recallActives } from '../actives/index.ts';
import { isAlive } from '../hero/index.ts';
import { stateOf, triggeredRoom } from '../map/index.ts';
import { spawnMonster } from '../monsters/index.ts';
import { followHero, moveHero } from '../movement/index.ts';
import { actOf, emit, type Play } from '../sim.ts';
import { openingPile } from './deck.ts';
import { monsterOf } from './fighters.ts';

/** Stands a line-up in each duel room, where it waits in sight: the given one, or the act's in turn. */
export function placeLineups(play: Play, given?: readonly string[]): void {
  const { maxEnemies, staging } = play.content.rules.duel;
  const lineups = given ? [given] : shuffled(play.run.rng.packs, actOf(play).lineups);
  for (const [index, { id: room, focus }] of play.place.map.rooms.filter(({ kind }) => kind === 'duel').entries()) {
    const listed = nth(lineups, (index % lineups.length) + 1);
    if (listed.length > maxEnemies) emit(play, 'warning', { code: 'lineupTooLarge', room, count: listed.length });
    const lineup = listed.slice(0, maxEnemies);
    for (const [slot, kind] of lineup.entries()) {
      if (!focus) continue;
      const at = { x: focus.x + (slot - (lineup.length - 1) / 2) * staging.spacingPx, y: focus.y };
      spawnMonster(play, { kind, at, room, source: 'placed', duelist: true });
    }
  }
}

function enemyFor({ content, run }: Play, monster: Monster, twinsBefore: number): Enemy {
  const { maxHp, intents } = content.enemies.get(content.monsters.get(monster.kind).enemyId);
  const scale = growth(run.act, content.rules.duel.growthPerAct);
  const intentScale = scale * nth(content.nights, run.night).intentMultiplier;
  const hp = Math.round(maxHp * scale);
  return {
    id: monster.id,
    hp,
    maxHp: hp,
    block: 0,
    statuses: {},
    intents: intents.map((intent) => ({ ...intent, value: Math.round(intent.value * intentScale) })),
    intentIndex: twinsBefore % intents.length,
    mark: null,
  };
}

function startDuel(play: Play, room: Room): void {
  const { place, run } = play;
  const hero = place.avatar.body;
  const monsters = place.monsters
    .filter((monster) => monster.duelist && monster.room === room.id)
    .sort((a, b) => distance(a.body, hero) - distance(b.body, hero));
  const enemies = monsters.map((monster, index) =>
    enemyFor(play, monster, monsters.slice(0, index).filter(({ kind }) => kind === monster.kind).length),
  );
  run.duel = {
    kind: 'duel',
    room: room.id,
    phase: 'opening',
    phaseTicks: 0,
    round: 0,
    energy: 0,
    hero: { block: 0, statuses: {} },
    enemies,
    targetId: nth(enemies, 1).id,
    toAct: [],
    drawPile: openingPile(play),
    hand: [],
    discardPile: [],
  };
  stateOf(place, room.id).status = 'fighting';
  place.avatar.swing = null;
  place.avatar.invulnerable = null;
  recallActives(play);
  emit(play, 'duelStarted', { kind: 'duel', monsters: enemies.map(({ id }) => id) });
}

export function runDuelRooms(play: Play): void {
  const room = triggeredRoom(play);
  if (room?.kind === 'duel' && isAlive(play)) startDuel(play, room);
}

/** Brings the hero down to the monsters' floor and up to them. Returns whether the hero now stands still. */
function approachLineup(play: Play, duel: Duel, first: Point): boolean {
  const { gapPx, approachMs } = play.content.rules.duel.staging;
  const { body } = play.place.avatar;
  // Dropping ends a tile early, or it would go on through a hatch in that floor.
  const isAbove = body.y <= first.y - px(1);
  const goesOn = duel.phaseTicks < ticks(approachMs) && Math.abs(first.x - body.x) > gapPx;
  moveHero(play, { ...noSteering(), move: goesOn ? sideOf(body, first) : 0, dropHeld: isAbove });
  followHero(play);
  return !goesOn && body.grounded && body.vx === 0;
}

/** Each stays where it stands if it can; one that overlaps or is far off gets a mark in view. */
function chooseMarks(play: Play, duel: Duel): void {
  const { gapPx, spacingPx, farthestPx } = play.content.rules.duel.staging;
  const { avatar } = play.place;
  const { body } = avatar;
  const room = play.place.map.rooms[duel.room];
  avatar.facing = sideOf(body, room?.focus ?? body);
  let nearest = gapPx - spacingPx / 2;
  for (const [index, enemy] of duel.enemies.entries()) {
    const farthest = farthestPx - (duel.enemies.length - 1 - index) * spacingPx;
    const away = Math.max(nearest, Math.min(farthest, (monsterOf(play, enemy).body.x - body.x) * avatar.facing));
    enemy.mark = { x: body.x + avatar.facing * away, y: body.y };
    nearest = away + spacingPx;
  }
}

function stepToMark(play: Play, enemy: Enemy, mark: Point): boolean {
  const monster = monsterOf(play, enemy);
  const { body } = monster;
  const stride = px(play.content.rules.duel.staging.stepSpeed) * TICK_SECONDS;
  const hasArrived = distance(body, mark) <= stride;
  body.x = hasArrived ? mark.x : approach(body.x, mark.x, stride);
  body.y = hasArrived ? mark.y : approach(body.y, mark.y, stride);
  monster.facing = sideOf(body, hasArrived ? play.place.avatar.body : mark);
  enterState(monster, hasArrived ? 'idle' : 'run');
  return hasArrived;
}

/** One tick of the fighters taking their places. Returns whether all have. */
export function takePlaces(play: Play, duel: Duel): boolean {
  const first = nth(duel.enemies, 1);
  if (!first.mark) {
    if (approachLineup(play, duel, monsterOf(play, first).body)) chooseMarks(play, duel);
    return false;
  }
  return duel.enemies.map((enemy) => enemy.mark && stepToMark(play, enemy, enemy.mark)).every(Boolean);
}
