import { currentHero, type Monster, middleOf, screenOf } from '../entities/index.ts';
import { contains, overlaps, type Point, toward } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import { logAt, maxSpiritOf, viewOf } from '../systems/index.ts';
import {
  awaitingChest,
  cardsToWork,
  deckOf,
  faceOf,
  halosOf,
  heroMovement,
  lastMonsters,
  rerollsOf,
  type Seen,
  usableInReach,
  visitOf,
  warpRefusal,
} from '../systems/queries.ts';
import { chartOf, roomsInSight } from './chart.ts';
import { seeDuel } from './duel/seen.ts';
import type { Condition, SeenMonster, SeenVisit, View } from './view.ts';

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

function seeVisit(seen: Seen): SeenVisit | null {
  const visit = visitOf(seen);
  if (!visit) return null;
  const cards = { upgrade: cardsToWork(seen, 'upgrade'), remove: cardsToWork(seen, 'remove') };
  return { kind: visit.host.kind, options: visit.options, cardsToWork: cards };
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
  const { duel, quarters, maxQuarters } = run;
  const maxSpirit = (): number => maxSpiritOf(seen.content, hero).total;
  const condition = (): Condition => {
    const deck = deckOf(seen).map((card) => faceOf(seen, card));
    return { spirit: hero.spirit, maxSpirit: maxSpirit(), quarters, maxQuarters, deck };
  };
  return {
    screen: screenOf(seen.world),
    tick: run.ticks,
    act: run.act,
    clockTicks: run.clockTicks,
    hero: place.avatar,
    movement: () => heroMovement(seen),
    quarters,
    maxQuarters,
    spiritShare: () => hero.spirit / maxSpirit(),
    condition,
    gold: run.gold,
    build: run.build,
    isAwaitingChest: () => awaitingChest(seen).length > 0,
    halos: () => halosOf(seen),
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
    canReroll: () => rerollsOf(seen).refusal === null,
    reward: run.reward?.cards ?? [],
    visit: () => seeVisit(seen),
    duel: duel?.phase === 'hero' ? () => seeDuel(seen, hero, run, duel) : null,
  };
}
