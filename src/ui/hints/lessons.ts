import { TILES } from '../../content/index.ts';
import { type Enemy, isFighting, type Place, type Screen, screenOf } from '../../entities/index.ts';
import { boxAround, centreOf, contains, type Point } from '../../rules/geometry.ts';
import { tileOf, VIEW } from '../../rules/units.ts';
import {
  actProgress,
  bellOf,
  isBeginner,
  isOpeningAct,
  masksOf,
  ruleOf,
  type Seen,
  signedDoors,
  watersOf,
} from '../../systems/queries/index.ts';

interface Situation extends Seen {
  place: Place;
}

type Test = (situation: Situation) => boolean;

interface Rule {
  /** Without them, it is shown only in play. */
  screens?: readonly Screen[];
  isNeeded: Test;
  /** The player has done what it says, or the chance has gone. */
  isOver?: Test;
  /** It stays until it is over, or until something more pressing comes up. */
  waits?: true;
  /** Its moment is short, so it takes the place of a hint that is still being read. */
  interrupts?: true;
  /** It only names what is in plain sight, and the next hint is waiting. */
  isBrief?: true;
  /** No one needs it to reach their first boss, so it is put off until they have. */
  canWait?: true;
}

function isInSight({ camera }: Place, thing: Point): boolean {
  return contains(boxAround(camera, VIEW), thing);
}

const isSealed: Test = ({ place }) => place.encounter !== null;

const hasFoes: Test = ({ place }) => place.monsters.some((each) => isFighting(each) && isInSight(place, each.body));

const hasBoxes: Test = ({ place }) => place.boxes.some((box) => !box.opened && isInSight(place, box));

/** A player's very first fight teaches the bell, and all else waits until that has been rung. */
const isFirstFight: Test = ({ world }) => typeof world.run?.bell.lessonTicks === 'number';

/** A turn has written over the echo that every run begins with. */
const hasOwnEcho: Test = ({ content, world: { run } }) =>
  run !== null && run.echo.cards.map(({ id }) => id).join() !== content.rules.echo.firstCards.join();

const isAtBell: Test = ({ world }) => world.run?.duel?.kind === 'bell';

const isHerosTurn: Test = ({ world }) => world.run?.duel?.phase === 'hero';

function hasEnemy({ world }: Seen, test: (enemy: Enemy) => boolean): boolean {
  return world.run?.duel?.enemies.some((enemy) => enemy.hp > 0 && test(enemy)) ?? false;
}

const isCalm: Test = (now) => !isSealed(now) && !hasFoes(now);

const isBeset: Test = (now) => !isCalm(now);

/** A heart is hurt, a blow is aimed at Spirit, or a duel has put Spirit at stake. */
const isLifeAtStake: Test = ({ place, world }) => {
  if (world.run?.duel) return world.run.duel.phase === 'hero';
  const isAimedAtSpirit = place.monsters.some(({ attack }) => attack && 'spiritRoll' in attack.blow.harm);
  return isAimedAtSpirit || (world.run !== null && world.run.quarters < world.run.maxQuarters);
};

const isOnPlatform: Test = ({ place: { map, avatar } }) => {
  const { x, y, grounded } = avatar.body;
  return grounded && map.rows[tileOf(y)]?.[tileOf(x) - map.firstColumn] === TILES.platform;
};

/** In tiles: to each side of the hero, and above and below the feet. */
const NEAR = { device: { aside: 10, above: 6, below: 5 }, stalk: { aside: 6, above: 5, below: 0 } };

function isNear(tiles: readonly string[], { aside, above, below } = NEAR.device): Test {
  return ({ place: { map, avatar } }) => {
    const [column, row] = [tileOf(avatar.body.x) - map.firstColumn, tileOf(avatar.body.y)];
    return map.rows
      .slice(Math.max(0, row - above), row + below + 1)
      .some((marks) => tiles.some((tile) => marks.substring(column - aside, column + aside).includes(tile)));
  };
}

const isNearStalk = isNear([TILES.stalk], NEAR.stalk);

const isAfloat: Test = (now) => {
  const { x, y } = now.place.avatar.body;
  return (watersOf(now)?.depthAt(x, y) ?? -1) > -1;
};

const hasTurtle: Test = (now) => {
  const waters = watersOf(now);
  return waters?.lanes.some((lane) => isInSight(now.place, { x: waters.turtleX(lane), y: lane.y })) ?? false;
};

const isAtFork: Test = ({ place }) => signedDoors(place).some(({ sign }) => sign.twinPrize !== null);

const isAtRuledDoor: Test = ({ place }) =>
  signedDoors(place).some(({ sign, door }) => sign.rule !== null && isInSight(place, centreOf(door.rect)));

const isBySecret: Test = ({ place }) => {
  const { secret, encounter } = place;
  return secret?.heard === true && !secret.found && !encounter && isInSight(place, secret);
};

const isGateOpen: Test = (now) => now.place.exitOpened !== null && !isSealed(now);

/** The opening act has no clock. */
const isClockNew: Test = (now) => Boolean(now.world.run?.story) && !isOpeningAct(now) && now.place.fights === 0;

/** By then there is a way back that is worth warping. */
const ROOMS_BEFORE_MAP = 2;

/** It is taught on the hero's turn in a duel, and stays until that ends. */
function onTurn(isNeeded: Test): Rule {
  return {
    screens: ['duel'],
    isNeeded: (now) => isHerosTurn(now) && isNeeded(now),
    isOver: (now) => !isHerosTurn(now),
    waits: true,
  };
}

/** Of several that are needed at once, the first is taught first. */
const IN_ORDER = {
  turn: onTurn(isAtBell),
  intents: onTurn(() => true),
  rules: onTurn((now) => !isAtBell(now) && hasEnemy(now, (enemy) => ruleOf(now, enemy) !== undefined)),
  binding: { ...onTurn((now) => hasEnemy(now, ({ spare }) => spare !== null)), canWait: true },
  dice: onTurn(({ world }) => (world.run?.duel?.dice.length ?? 0) > 0),
  masks: { isNeeded: (now) => hasFoes(now) && masksOf(now).length > 0, interrupts: true },
  ring: {
    isNeeded: (now) => bellOf(now)?.canRing === true,
    isOver: (now) => !bellOf(now)?.isFull || !hasFoes(now),
    interrupts: true,
  },
  echo: { isNeeded: (now) => hasFoes(now) && hasOwnEcho(now), interrupts: true },
  cards: { isNeeded: hasFoes, isBrief: true },
  lives: { screens: ['play', 'duel'], isNeeded: (now) => isLifeAtStake(now) && !isFirstFight(now) },
  dodge: {
    isNeeded: (now) => hasFoes(now) && bellOf(now)?.isFull === false,
    isOver: (now) => bellOf(now)?.isFull !== false,
  },
  tide: { isNeeded: isAfloat },
  turtle: { isNeeded: hasTurtle },
  lanterns: { isNeeded: isNear([TILES.lantern, TILES.lateLantern]) },
  roofs: { isNeeded: isNear([TILES.roof]) },
  pages: { isNeeded: isNear([TILES.ledger]) },
  boxes: { isNeeded: (now) => hasBoxes(now) && isCalm(now), isOver: (now) => !hasBoxes(now) },
  fork: { isNeeded: isAtFork, isOver: (now) => !isAtFork(now) },
  roomRule: { isNeeded: isAtRuledDoor, isOver: isSealed },
  secret: { isNeeded: isBySecret, isOver: (now) => !isBySecret(now), canWait: true },
  home: { isNeeded: isGateOpen, isOver: (now) => !isGateOpen(now), canWait: true },
  move: { isNeeded: () => true, isOver: ({ place }) => place.avatar.body.vx !== 0, waits: true },
  jump: { isNeeded: ({ world }) => world.run !== null, isOver: ({ place }) => place.avatar.body.vy < 0, waits: true },
  drop: { isNeeded: (now) => isOnPlatform(now) && isCalm(now), isOver: isBeset },
  stalk: { isNeeded: (now) => isNearStalk(now) && !hasFoes(now) },
  map: {
    isNeeded: (now) => {
      const { minimap, roomWarp } = now.content.features;
      return minimap.enabled && roomWarp.enabled && isCalm(now) && actProgress(now).secured >= ROOMS_BEFORE_MAP;
    },
    isOver: isBeset,
  },
  clock: { isNeeded: (now) => isClockNew(now) && isCalm(now), isOver: isBeset },
  potions: {
    isNeeded: (now) => (now.world.run?.build.potions.length ?? 0) > 0 && isCalm(now),
    isOver: isBeset,
    canWait: true,
  },
  village: { isNeeded: ({ world }) => world.run === null, isOver: ({ world }) => world.run !== null },
} satisfies Record<string, Rule>;

export type Lesson = keyof typeof IN_ORDER;
export const LESSONS = Object.keys(IN_ORDER) as Lesson[];
const RULES: Record<Lesson, Rule> = IN_ORDER;

/** Without the caches, a question about the terrain would build it anew on every frame. */
function holds(test: Test | undefined, { content, world, caches }: Seen): boolean {
  return world.place !== null && (test?.({ content, world, caches, place: world.place }) ?? false);
}

export function fitsScreen(lesson: Lesson, { world }: Seen): boolean {
  return (RULES[lesson].screens ?? ['play']).includes(screenOf(world));
}

export function isOver(lesson: Lesson, seen: Seen): boolean {
  return holds(RULES[lesson].isOver, seen);
}

export function waits(lesson: Lesson): boolean {
  return RULES[lesson].waits ?? false;
}

export function isBrief(lesson: Lesson): boolean {
  return RULES[lesson].isBrief ?? false;
}

/** Whether `next` may take the place of a hint that has not been read to its end. */
export function interrupts(next: Lesson, shown: Lesson): boolean {
  return RULES[next].interrupts === true && LESSONS.indexOf(next) < LESSONS.indexOf(shown);
}

/** The one thing, not yet learnt, that the player most needs to know at this moment. */
export function lessonFor(seen: Seen, learnt: readonly string[]): Lesson | null {
  const isDue = (lesson: Lesson): boolean =>
    fitsScreen(lesson, seen) && holds(RULES[lesson].isNeeded, seen) && !(RULES[lesson].canWait && isBeginner(seen));
  return LESSONS.find((lesson) => !learnt.includes(lesson) && isDue(lesson)) ?? null;
}
