import { actsOn, type Content } from '../content/index.ts';
import {
  currentHero,
  type Hero,
  isBossDoorSealed,
  type Monster,
  type Place,
  type Run,
  screenOf,
  type World,
} from '../entities/index.ts';
import { containsAt, inflate, type Point, toward } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import { createCaches, isInView, isOnScreen, logAt, maxSpiritOf, viewOf } from '../systems/index.ts';
import {
  attackZones,
  awaitingChest,
  awakeningChoicesOf,
  bellOf,
  cardsToWork,
  deckOf,
  echoOf,
  endingsSeen,
  faceOf,
  halosOf,
  hasNoRoomForPrize,
  hazardZones,
  heroMovement,
  isTimeStopped,
  lastMonsters,
  rerollsOf,
  rescueInHand,
  restAheadOf,
  type Seen,
  sceneOf,
  usableInReach,
  visitOf,
  warpRefusal,
} from '../systems/queries/index.ts';
import { chartOf, Minimap } from './chart.ts';
import { seeDuel } from './duel/seen.ts';
import { seeRule, seeSecret } from './roomRules.ts';
import type { Glance, SeenMonster, SeenVisit, View } from './view.ts';

function seeMonster(seen: Seen, monster: Monster): SeenMonster {
  const { id, kind, body, size, risingTicks } = monster;
  return { id, kind, x: body.x, y: body.y, size, rising: risingTicks > 0, zones: attackZones(seen, monster) };
}

// A bot looks on every tick, and here a loop costs a fraction of `filter` and `map`.

function seeMonsters(seen: Seen, place: Place): SeenMonster[] {
  const monsters: SeenMonster[] = [];
  for (const monster of place.monsters) {
    if (monster.state !== 'dead' && !monster.duelist && isOnScreen(place, monster))
      monsters.push(seeMonster(seen, monster));
  }
  return monsters;
}

function seeHazards(seen: Seen, place: Place): View['hazards'] {
  const hazards: View['hazards'] = [];
  for (const hazard of place.hazards) {
    if (isInView(place, hazard.x, hazard.y)) hazards.push({ id: hazard.id, zones: hazardZones(seen, hazard) });
  }
  return hazards;
}

function seePickups(place: Place): View['pickups'] {
  const pickups: View['pickups'] = [];
  for (const { kind, ageTicks, x, y } of place.pickups)
    if (ageTicks >= 0 && isInView(place, x, y)) pickups.push({ kind, x, y });
  return pickups;
}

function seeBoxes(place: Place): Point[] {
  const boxes: Point[] = [];
  for (const { opened, x, y } of place.boxes) if (!opened && isInView(place, x, y)) boxes.push({ x, y });
  return boxes;
}

function seeFixtures(place: Place): View['fixtures'] {
  const fixtures: View['fixtures'] = [];
  for (const fixture of place.fixtures) if (isInView(place, fixture.x, fixture.y)) fixtures.push(fixture);
  return fixtures;
}

function seeFallenLedges(place: Place): View['fallenLedges'] {
  const ledges: View['fallenLedges'] = [];
  for (const ledge of place.ledges)
    if (ledge.fallen && isInView(place, px(ledge.column), px(ledge.row))) ledges.push(ledge);
  return ledges;
}

/** A log may swing into sight from a pivot that is out of it. */
function seePivots(content: Content, place: Place, clockTicks: number): Point[] {
  const pivots: Point[] = [];
  const near = inflate(viewOf(place), px(content.rules.devices.log.rope + 1));
  for (const pivot of place.pivots) {
    if (!containsAt(near, pivot.x, pivot.y)) continue;
    const { x, y } = isInView(place, pivot.x, pivot.y) ? pivot : logAt(content, pivot, clockTicks);
    if (isInView(place, x, y)) pivots.push(pivot);
  }
  return pivots;
}

function seeArrows(seen: Seen, place: Place): Point[] {
  const arrows: Point[] = [];
  for (const monster of lastMonsters(seen)) {
    if (!isOnScreen(place, monster)) arrows.push(toward(place.avatar.body, monster.body, 1));
  }
  return arrows;
}

function seeVisit(seen: Seen): SeenVisit | null {
  const visit = visitOf(seen);
  if (!visit) return null;
  const cards = { upgrade: cardsToWork(seen, 'upgrade'), remove: cardsToWork(seen, 'remove') };
  return { kind: visit.host.kind, options: visit.options, cardsToWork: cards };
}

/** The parts of a view that are worked out only when asked for. */
function questionsOf(seen: Seen, hero: Hero, place: Place, run: Run) {
  const maxSpirit = (): number => maxSpiritOf(seen.content, hero).total;
  return {
    acts: () => actsOn(seen.content, run.route).length,
    rest: () => (run.story ? restAheadOf(seen) : null),
    endingsSeen: () => endingsSeen(seen),
    movement: () => heroMovement(seen),
    spiritShare: () => hero.spirit / maxSpirit(),
    resources() {
      const { quarters, maxQuarters } = run;
      const dealt = deckOf(seen);
      const deck = dealt.map((card) => faceOf(seen, card));
      const act = seen.content.acts.get(run.act).number;
      const { cards = [], isFaint = false } = echoOf(seen) ?? {};
      return {
        spirit: hero.spirit,
        maxSpirit: maxSpirit(),
        quarters,
        maxQuarters,
        deck,
        cards: dealt,
        act,
        echo: { cards, isFaint },
      };
    },
    isAwaitingChest: () => awaitingChest(seen).length > 0,
    awakeningChoices: () => awakeningChoicesOf(seen),
    replacedPrizes: () => seen.content.prizes.ids().filter((prize) => hasNoRoomForPrize(seen, prize)),
    halos: () => halosOf(seen),
    kindsInReach: () => bellOf(seen)?.inReach.map(({ kind }) => kind) ?? [],
    roomRule: () => seeRule(seen, place),
    secret: () => seeSecret(place),
    canWarpTo: (room) => warpRefusal(seen, room) === null,
    drawMap: () => chartOf(place.map, new Minimap(place).rooms, viewOf(place)),
    canReroll: () => rerollsOf(seen).refusal === null,
    visit: () => seeVisit(seen),
    duel: () => seeDuel(seen),
  } satisfies Partial<View>;
}

/** Watches one hero in one place, tick after tick. */
export class Observer {
  private readonly questions: ReturnType<typeof questionsOf>;
  private minimap: Minimap | null = null;

  private constructor(
    private readonly seen: Seen,
    private readonly hero: Hero,
    private readonly place: Place,
    private readonly run: Run,
  ) {
    this.questions = questionsOf(seen, hero, place, run);
  }

  /** null with no run on. Those that were watching go on, if the place is the same. */
  static on(content: Content, world: World, watching: Observer | null = null): Observer | null {
    const { place, run } = world;
    const hero = currentHero(world);
    if (!place || !run || !hero) return null;
    if (watching?.place === place && watching.run === run && watching.hero === hero) return watching;
    return new Observer({ content, world, caches: createCaches() }, hero, place, run);
  }

  glance(): Glance {
    const { seen, run } = this;
    return {
      screen: screenOf(seen.world),
      tick: run.ticks,
      act: seen.content.acts.get(run.act).number,
      isTimeStopped: isTimeStopped(seen),
      isHerosTurn: run.duel?.phase === 'hero',
    };
  }

  /** What a player sees of the world, and the only thing that a bot is given. */
  look(): View {
    const { seen, hero, place, run, questions } = this;
    if (!this.minimap?.shows(place)) this.minimap = new Minimap(place);
    const { rooms, barriers } = this.minimap;
    const { duel } = run;
    return {
      screen: screenOf(seen.world),
      tick: run.ticks,
      act: seen.content.acts.get(run.act).number,
      acts: questions.acts,
      rest: questions.rest,
      scene: sceneOf(seen),
      endingsSeen: questions.endingsSeen,
      clockTicks: run.clockTicks,
      hero: place.avatar,
      movement: questions.movement,
      quarters: run.quarters,
      maxQuarters: run.maxQuarters,
      spiritShare: questions.spiritShare,
      resources: questions.resources,
      gold: run.gold,
      build: run.build,
      isAwaitingChest: questions.isAwaitingChest,
      awakeningChoices: questions.awakeningChoices,
      replacedPrizes: questions.replacedPrizes,
      halos: questions.halos,
      bag: hero.bag,
      isBellFull: run.bell.charge === 1,
      kindsInReach: questions.kindsInReach,
      isTimeStopped: isTimeStopped(seen),
      rooms,
      roomId: place.roomId,
      barriers,
      isSealedIn: place.encounter !== null,
      isBossDoorOpen: !isBossDoorSealed(place),
      roomRule: questions.roomRule,
      secret: questions.secret,
      canWarpTo: questions.canWarpTo,
      drawMap: questions.drawMap,
      monsters: seeMonsters(seen, place),
      hazards: seeHazards(seen, place),
      pickups: seePickups(place),
      boxes: seeBoxes(place),
      fixtures: seeFixtures(place),
      fallenLedges: seeFallenLedges(place),
      pivots: seePivots(seen.content, place, run.clockTicks),
      arrows: seeArrows(seen, place),
      isExitOpen: place.exitOpened !== null,
      usable: usableInReach(seen),
      rescue: run.kind === 'wilds' ? rescueInHand(seen) : null,
      offer: run.offer ?? [],
      canReroll: questions.canReroll,
      reward: run.reward?.cards ?? [],
      relicOffer: run.relicOffer,
      rewardEcho: run.reward?.echo ?? null,
      visit: questions.visit,
      duel: duel?.phase === 'hero' ? questions.duel : null,
    };
  }
}

/** One look; null with no run on. */
export function observe({ content, world }: Seen): View | null {
  return Observer.on(content, world)?.look() ?? null;
}
