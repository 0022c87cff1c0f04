import { currentHero, type Duel, type Monster, middleOf, screenOf } from '../entities/index.ts';
import { contains, overlaps, type Point, toward } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import { logAt, statsOf, viewOf } from '../systems/index.ts';
import { faceOf, intentOf, lastMonsters, type Seen, usableInReach, warpRefusal } from '../systems/queries.ts';
import { chartOf, roomsInSight } from './chart.ts';
import type { SeenDuel, SeenMonster, View } from './view.ts';

function seeMonster({ id, kind, body, size, risingTicks, attack }: Monster): SeenMonster {
  const shown = attack && {
    id: attack.id,
    phase: attack.phase,
    ticks: attack.ticks,
    length: attack.length,
    aim: attack.aim,
    zone: attack.zone,
  };
  return { id, kind, x: body.x, y: body.y, size, rising: risingTicks > 0, attack: shown };
}

function seeDuel(seen: Seen, { energy, hero, enemies, hand }: Duel): SeenDuel {
  return {
    energy,
    hero,
    enemies: enemies
      .filter(({ hp }) => hp > 0)
      .map((enemy) => ({
        id: enemy.id,
        hp: enemy.hp,
        block: enemy.block,
        statuses: enemy.statuses,
        givers: {},
        intent: intentOf(enemy),
      })),
    hand: hand.map((card) => ({ uid: card.uid, ...faceOf(seen, card) })),
  };
}

/** What a player sees of the world, and the only thing that a bot is given; null with no run on. */
export function observe(seen: Seen): View | null {
  const { place, run } = seen.world;
  const hero = currentHero(seen.world);
  if (!place || !run || !hero) return null;
  const screen = viewOf(place);
  const isShown = (thing: Point): boolean => contains(screen, thing);
  const isInSight = ({ body, size }: Monster): boolean => isShown(middleOf(body, size));
  const rooms = roomsInSight(place);
  return {
    screen: screenOf(seen.world),
    tick: run.ticks,
    act: run.act,
    clockTicks: run.clockTicks,
    hero: place.avatar,
    quarters: run.quarters,
    maxQuarters: run.maxQuarters,
    spirit: hero.spirit,
    maxSpirit: () => statsOf(seen.content, hero).maxSpirit,
    bag: hero.bag,
    rooms,
    roomId: place.roomId,
    barriers: place.barriers.filter(({ rect }) => rooms.some(({ bounds }) => overlaps(bounds, rect))),
    isSealedIn: place.encounter !== null,
    isBossDoorOpen: !place.barriers.some(({ look }) => look === 'seal'),
    canWarpTo: (room) => warpRefusal(seen, room) === null,
    drawMap: () => chartOf(place.map, rooms, screen),
    monsters: place.monsters
      .filter((monster) => monster.state !== 'dead' && !monster.duelist && isInSight(monster))
      .map(seeMonster),
    hazards: place.hazards
      .filter(isShown)
      .map(({ id, x, y, look, size, motion, ticksLeft }) => ({ id, x, y, look, size, motion, ticksLeft })),
    pickups: place.pickups
      .filter((pickup) => pickup.ageTicks >= 0 && isShown(pickup))
      .map(({ kind, x, y }) => ({ kind, x, y })),
    boxes: place.boxes.filter((box) => !box.opened && isShown(box)).map(({ x, y }) => ({ x, y })),
    fixtures: place.fixtures.filter(isShown),
    fallenLedges: place.ledges.filter(({ fallen, column, row }) => fallen && isShown({ x: px(column), y: px(row) })),
    pivots: place.pivots.filter((pivot) => isShown(pivot) || isShown(logAt(seen.content, pivot, run.clockTicks))),
    arrows: lastMonsters(seen)
      .filter((monster) => !isInSight(monster))
      .map(({ body }) => toward(place.avatar.body, body, 1)),
    isExitOpen: place.exitOpened !== null,
    usable: usableInReach(seen),
    offer: run.offer ?? [],
    reward: run.reward?.cards ?? [],
    duel: run.duel?.phase === 'hero' ? seeDuel(seen, run.duel) : null,
  };
}
