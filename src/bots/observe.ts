import type { Content } from '../content/index.ts';
import { currentHero, type Hero, type Monster, type Place, type Run, screenOf, type World } from '../entities/index.ts';
import { contains, containsAt, inflate, type Point, type Rect, toward } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import { createCaches, isOnScreen, logAt, maxSpiritOf, viewOf } from '../systems/index.ts';
import {
  attackZones,
  awaitingChest,
  awakeningChoicesOf,
  bellOf,
  cardsToWork,
  deckOf,
  echoOf,
  faceOf,
  halosOf,
  hazardZones,
  heroMovement,
  isTimeStopped,
  lastMonsters,
  rerollsOf,
  type Seen,
  usableInReach,
  visitOf,
  warpRefusal,
} from '../systems/queries/index.ts';
import { chartOf, Minimap } from './chart.ts';
import { type SeenDuel, seeDuel } from './duel/seen.ts';
import type { SeenMonster, SeenVisit, View } from './view.ts';

function seeMonster(seen: Seen, monster: Monster): SeenMonster {
  const { id, kind, body, size, risingTicks } = monster;
  return { id, kind, x: body.x, y: body.y, size, rising: risingTicks > 0, zones: attackZones(seen, monster) };
}

function seeVisit(seen: Seen): SeenVisit | null {
  const visit = visitOf(seen);
  if (!visit) return null;
  const cards = { upgrade: cardsToWork(seen, 'upgrade'), remove: cardsToWork(seen, 'remove') };
  return { kind: visit.host.kind, options: visit.options, cardsToWork: cards };
}

/** The parts of a view that are worked out only when asked for. */
type Questions = Pick<
  View,
  | 'movement'
  | 'spiritShare'
  | 'resources'
  | 'isAwaitingChest'
  | 'awakeningChoices'
  | 'halos'
  | 'kindsInReach'
  | 'canWarpTo'
  | 'drawMap'
  | 'canReroll'
  | 'visit'
> & { duel: () => SeenDuel };

function questionsOf(seen: Seen, hero: Hero, place: Place, run: Run): Questions {
  const maxSpirit = (): number => maxSpiritOf(seen.content, hero).total;
  return {
    movement: () => heroMovement(seen),
    spiritShare: () => hero.spirit / maxSpirit(),
    resources() {
      const { quarters, maxQuarters } = run;
      const deck = deckOf(seen).map((card) => faceOf(seen, card));
      const { cards = [], isFaint = false } = echoOf(seen) ?? {};
      return { spirit: hero.spirit, maxSpirit: maxSpirit(), quarters, maxQuarters, deck, echo: { cards, isFaint } };
    },
    isAwaitingChest: () => awaitingChest(seen).length > 0,
    awakeningChoices: () => awakeningChoicesOf(seen),
    halos: () => halosOf(seen),
    kindsInReach: () => bellOf(seen)?.inReach.map(({ kind }) => kind) ?? [],
    canWarpTo: (room) => warpRefusal(seen, room) === null,
    drawMap: () => chartOf(place.map, new Minimap(place).rooms, viewOf(place)),
    canReroll: () => rerollsOf(seen).refusal === null,
    visit: () => seeVisit(seen),
    duel: () => seeDuel(seen),
  };
}

/** Watches one hero in one place, tick after tick. */
export class Observer {
  private readonly questions: Questions;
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

  /** What a player sees of the world, and the only thing that a bot is given. */
  look(): View {
    const { seen, hero, place, run, questions } = this;
    const screen = viewOf(place);
    if (!this.minimap?.shows(place)) this.minimap = new Minimap(place);
    const { rooms, barriers } = this.minimap;
    const { duel } = run;
    return {
      screen: screenOf(seen.world),
      tick: run.ticks,
      act: seen.content.acts.get(run.act).number,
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
      halos: questions.halos,
      bag: hero.bag,
      isBellFull: run.bell.charge === 1,
      kindsInReach: questions.kindsInReach,
      isTimeStopped: isTimeStopped(seen),
      rooms,
      roomId: place.roomId,
      barriers,
      isSealedIn: place.encounter !== null,
      isBossDoorOpen: !place.barriers.some(({ look }) => look === 'seal'),
      canWarpTo: questions.canWarpTo,
      drawMap: questions.drawMap,
      monsters: place.monsters
        .filter((monster) => monster.state !== 'dead' && !monster.duelist && isOnScreen(place, monster))
        .map((monster) => seeMonster(seen, monster)),
      hazards: place.hazards
        .filter(({ x, y }) => containsAt(screen, x, y))
        .map((hazard) => ({ id: hazard.id, zones: hazardZones(seen, hazard) })),
      pickups: place.pickups
        .filter(({ ageTicks, x, y }) => ageTicks >= 0 && containsAt(screen, x, y))
        .map(({ kind, x, y }) => ({ kind, x, y })),
      boxes: place.boxes
        .filter(({ opened, x, y }) => !opened && containsAt(screen, x, y))
        .map(({ x, y }) => ({ x, y })),
      fixtures: place.fixtures.filter(({ x, y }) => containsAt(screen, x, y)),
      fallenLedges: place.ledges.filter(({ fallen, column, row }) => fallen && containsAt(screen, px(column), px(row))),
      pivots: place.pivots.filter((pivot) => this.seesLog(screen, pivot)),
      arrows: lastMonsters(seen)
        .filter((monster) => !isOnScreen(place, monster))
        .map(({ body }) => toward(place.avatar.body, body, 1)),
      isExitOpen: place.exitOpened !== null,
      usable: usableInReach(seen),
      offer: run.offer ?? [],
      canReroll: questions.canReroll,
      reward: run.reward?.cards ?? [],
      rewardEcho: run.reward?.echo ?? null,
      visit: questions.visit,
      duel: duel?.phase === 'hero' ? questions.duel : null,
    };
  }

  private seesLog(screen: Rect, pivot: Point): boolean {
    const { content } = this.seen;
    if (!containsAt(inflate(screen, px(content.rules.devices.log.rope + 1)), pivot.x, pivot.y)) return false;
    return contains(screen, pivot) || contains(screen, logAt(content, pivot, this.run.clockTicks));
  }
}

/** One look; null with no run on. */
export function observe({ content, world }: Seen): View | null {
  return Observer.on(content, world)?.look() ?? null;
}
