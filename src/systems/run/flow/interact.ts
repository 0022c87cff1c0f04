import { hasCleared, SERVICES, type Service } from '../../../content/index.ts';
import { type CommandOf, type Fixture, isFighting, type Refusal } from '../../../entities/index.ts';
import { distance, lengthOf, minBy, type Point } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { ringBell, whyNotRing } from '../../cards/bell/index.ts';
import { isHome, isOpen } from '../../home/village/index.ts';
import { emit, type Play, playOf, type Stage } from '../../sim.ts';
import { boxesToOpen, openBoxes } from '../encounters/index.ts';
import { startVisit } from '../visits/index.ts';
import { descend, wayDown } from './dungeon.ts';
import { endRun } from './ending.ts';

export interface Usable {
  kind: 'boxes' | Exclude<Fixture['kind'], 'camp'>;
  /** Its feet. */
  at: Point;
  /** False where using it would be refused. */
  ready: boolean;
}

/** A box in the Wilds stays shut while monsters are near it. */
function isGuarded({ content, place }: Stage, box: Point): boolean {
  const near = px(content.wilds.finds.shutWithin);
  return (
    place.land !== null && place.monsters.some((monster) => isFighting(monster) && distance(monster.body, box) <= near)
  );
}

/** A milestone leads home once its wanderer has gone that way. */
function asUsable({ place, world }: Stage, fixture: Fixture): Usable[] {
  const { kind, person } = fixture;
  if (kind === 'camp' || (kind === 'milestone' && !(person && isHome(world, person)))) return [];
  return [{ kind, at: fixture, ready: kind === 'exit' ? place.exitOpened !== null : !fixture.used }];
}

/** A full bell with a monster in its reach means a fight, and then the button is the bell's. */
function ringerIn(stage: Stage): Play | null {
  const play = playOf(stage);
  return play && !whyNotRing(play) ? play : null;
}

export function usableFor(stage: Stage): Usable | null {
  if (ringerIn(stage)) return null;
  const { content, place } = stage;
  const { body } = place.avatar;
  const box = minBy(boxesToOpen(stage), (at) => distance(at, body));
  if (box) return { kind: 'boxes', at: box, ready: !isGuarded(stage, box) };
  const reach = px(content.rules.run.gateReach);
  const near = place.fixtures.filter(({ x, y }) => lengthOf(x - body.x, y - body.y) <= reach);
  if (near.length === 0) return null;
  const usables = near.flatMap((fixture) => asUsable(stage, fixture));
  return minBy(usables, ({ at }) => distance(at, body)) ?? null;
}

function goHome(play: Play): void {
  endRun(play, hasCleared(play.content, play.run) ? 'cleared' : 'extracted', null, 'gate');
}

function withFixture(use: (play: Play, fixture: Fixture) => void): (play: Play, usable: Usable) => void {
  return (play, { at }) => {
    for (const fixture of play.place.fixtures.filter((each) => each === at)) use(play, fixture);
  };
}

/** What each thing outside the village does, and why it would not. */
const USES: Record<Exclude<Usable['kind'], Service>, { apply(play: Play, usable: Usable): void; refusal: Refusal }> = {
  boxes: { apply: openBoxes, refusal: 'monstersNear' },
  exit: { apply: goHome, refusal: 'exitShut' },
  milestone: { apply: (play) => endRun(play, 'extracted', null, 'waypost'), refusal: 'notNow' },
  stair: { apply: (play) => descend(play), refusal: 'notNow' },
  campfire: { apply: withFixture(startVisit), refusal: 'alreadyRested' },
  stall: { apply: withFixture(startVisit), refusal: 'notNow' },
  omen: { apply: withFixture(startVisit), refusal: 'alreadyDone' },
};

function isService(kind: Usable['kind']): kind is Service {
  return SERVICES.some((service) => service === kind);
}

export function interact(stage: Stage): Refusal | null {
  const ringer = ringerIn(stage);
  if (ringer) return ringBell(ringer);
  const usable = usableFor(stage);
  if (!usable) return 'nothingInReach';
  if (isService(usable.kind)) {
    // An empty house says where its owner is, as the waypost does.
    emit(stage, 'serviceOpened', { service: isOpen(stage, usable.kind) ? usable.kind : 'waypost' });
    return null;
  }
  const { apply, refusal } = USES[usable.kind];
  const play = playOf(stage);
  if (!play || !usable.ready) return refusal;
  apply(play, usable);
  return null;
}

export function takeStair(play: Play, { region }: CommandOf<'takeStair'>): Refusal | null {
  if (usableFor(play)?.kind !== 'stair') return 'nothingInReach';
  if (!wayDown(play)?.regions.includes(region)) return 'noSuchChoice';
  descend(play, region);
  return null;
}
