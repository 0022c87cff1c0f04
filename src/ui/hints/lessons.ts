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
import { isBy } from './nearTiles.ts';

interface Situation extends Seen {
  place: Place;
}

type Test = (situation: Situation) => boolean;

interface Rule {
  screens: readonly Screen[];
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

const STALK_NEAR = { columns: 6, rows: 5 };

const isNearStalk: Test = ({ place: { map, avatar } }) => {
  const [column, row] = [tileOf(avatar.body.x) - map.firstColumn, tileOf(avatar.body.y)];
  return map.rows
    .slice(Math.max(0, row - STALK_NEAR.rows), row + 1)
    .some((marks) => marks.substring(column - STALK_NEAR.columns, column + STALK_NEAR.columns).includes(TILES.stalk));
};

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

export const LESSONS = [
  'turn',
  'intents',
  'rules',
  'binding',
  'dice',
  'masks',
  'ring',
  'echo',
  'cards',
  'lives',
  'dodge',
  'tide',
  'turtle',
  'lanterns',
  'roofs',
  'pages',
  'boxes',
  'fork',
  'roomRule',
  'secret',
  'home',
  'move',
  'jump',
  'drop',
  'stalk',
  'map',
  'clock',
  'potions',
  'village',
] as const;

/** Of several that are needed at once, the first in `LESSONS` is taught first. */
export type Lesson = (typeof LESSONS)[number];

const RULES: Record<Lesson, Rule> = {
  turn: {
    screens: ['duel'],
    isNeeded: (now) => isAtBell(now) && isHerosTurn(now),
    isOver: (now) => !isHerosTurn(now),
    waits: true,
  },
  intents: { screens: ['duel'], isNeeded: isHerosTurn, isOver: (now) => !isHerosTurn(now), waits: true },
  rules: {
    screens: ['duel'],
    isNeeded: (now) => isHerosTurn(now) && !isAtBell(now) && hasEnemy(now, (enemy) => ruleOf(now, enemy) !== undefined),
    isOver: (now) => !isHerosTurn(now),
    waits: true,
  },
  binding: {
    screens: ['duel'],
    isNeeded: (now) => isHerosTurn(now) && hasEnemy(now, ({ spare }) => spare !== null),
    isOver: (now) => !isHerosTurn(now),
    waits: true,
    canWait: true,
  },
  dice: {
    screens: ['duel'],
    isNeeded: (now) => isHerosTurn(now) && (now.world.run?.duel?.dice.length ?? 0) > 0,
    isOver: (now) => !isHerosTurn(now),
    waits: true,
  },
  masks: { screens: ['play'], isNeeded: (now) => hasFoes(now) && masksOf(now).length > 0, interrupts: true },
  ring: {
    screens: ['play'],
    isNeeded: (now) => bellOf(now)?.canRing === true,
    isOver: (now) => !bellOf(now)?.isFull || !hasFoes(now),
    interrupts: true,
  },
  echo: {
    screens: ['play'],
    isNeeded: (now) => hasFoes(now) && hasOwnEcho(now),
    interrupts: true,
  },
  cards: { screens: ['play'], isNeeded: hasFoes, isBrief: true },
  dodge: {
    screens: ['play'],
    isNeeded: (now) => hasFoes(now) && bellOf(now)?.isFull === false,
    isOver: (now) => bellOf(now)?.isFull !== false,
  },
  tide: { screens: ['play'], isNeeded: isAfloat },
  turtle: { screens: ['play'], isNeeded: hasTurtle },
  lives: { screens: ['play', 'duel'], isNeeded: (now) => isLifeAtStake(now) && !isFirstFight(now) },
  lanterns: { screens: ['play'], isNeeded: isBy(TILES.lantern, TILES.lateLantern) },
  pages: { screens: ['play'], isNeeded: isBy(TILES.ledger) },
  roofs: { screens: ['play'], isNeeded: isBy(TILES.roof) },
  boxes: {
    screens: ['play'],
    isNeeded: (now) => hasBoxes(now) && isCalm(now),
    isOver: (now) => !hasBoxes(now),
  },
  fork: { screens: ['play'], isNeeded: isAtFork, isOver: (now) => !isAtFork(now) },
  roomRule: { screens: ['play'], isNeeded: isAtRuledDoor, isOver: isSealed },
  secret: { screens: ['play'], isNeeded: isBySecret, isOver: (now) => !isBySecret(now), canWait: true },
  home: { screens: ['play'], isNeeded: isGateOpen, isOver: (now) => !isGateOpen(now), canWait: true },
  move: { screens: ['play'], isNeeded: () => true, isOver: ({ place }) => place.avatar.body.vx !== 0, waits: true },
  jump: {
    screens: ['play'],
    isNeeded: ({ world }) => world.run !== null,
    isOver: ({ place }) => place.avatar.body.vy < 0,
    waits: true,
  },
  drop: { screens: ['play'], isNeeded: (now) => isOnPlatform(now) && isCalm(now), isOver: isBeset },
  stalk: { screens: ['play'], isNeeded: (now) => isNearStalk(now) && !hasFoes(now) },
  map: {
    screens: ['play'],
    isNeeded: (now) => {
      const { minimap, roomWarp } = now.content.features;
      return minimap.enabled && roomWarp.enabled && isCalm(now) && actProgress(now).secured >= ROOMS_BEFORE_MAP;
    },
    isOver: isBeset,
  },
  clock: { screens: ['play'], isNeeded: (now) => isClockNew(now) && isCalm(now), isOver: isBeset },
  potions: {
    screens: ['play'],
    isNeeded: (now) => (now.world.run?.build.potions.length ?? 0) > 0 && isCalm(now),
    isOver: isBeset,
    canWait: true,
  },
  village: {
    screens: ['play'],
    isNeeded: ({ world }) => world.run === null,
    isOver: ({ world }) => world.run !== null,
  },
};

/** Without the caches, a question about the terrain would build it anew on every frame. */
function holds(test: Test | undefined, { content, world, caches }: Seen): boolean {
  return world.place !== null && (test?.({ content, world, caches, place: world.place }) ?? false);
}

export function fitsScreen(lesson: Lesson, { world }: Seen): boolean {
  return RULES[lesson].screens.includes(screenOf(world));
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
