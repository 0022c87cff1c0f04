/** A wanderer's camp is beset. Break the siege and they follow; end the trip alive and they are home. */
import type { EventOf, Fixture, Run } from '../../../entities/index.ts';
import { minBy, type Point } from '../../../rules/geometry.ts';
import { pick } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { healQuarters } from '../../home/hero/index.ts';
import { isHome } from '../../home/village/index.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { metresAt, xAtMetres } from '../../place/overworld/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { emit, type Play, type Seen } from '../../sim.ts';
import { gainHearts } from '../growth/index.ts';

type Siege = NonNullable<Run['siege']>;

export function isWaiting({ world }: Seen, person: string): boolean {
  return !isHome(world, person) && !world.run?.followers?.includes(person);
}

function campWithin(play: Play, tiles: number): Fixture | undefined {
  const { fixtures, avatar } = play.place;
  return fixtures.find(
    ({ kind, person, x }) =>
      kind === 'camp' && person && isWaiting(play, person) && Math.abs(x - avatar.body.x) <= px(tiles),
  );
}

/** As reinforcements, so that they count toward the number alive and one that runs far off is gone. */
function raiseWave(play: Play, camp: Fixture, kinds: readonly string[]): number[] {
  const { min, max } = play.content.wilds.camps.besiegers;
  const spots = graphOf(play, null).spots.filter(({ x }) => {
    const away = Math.abs(x - camp.x);
    return away >= px(min) && away <= px(max);
  });
  return kinds.map((kind) => {
    const at = pick<Point>(play.run.rng.packs, spots.length > 0 ? spots : [camp]);
    return spawnMonster(play, { kind, at, room: null, source: 'reinforcement' }).id;
  });
}

function free(play: Play, person: string): void {
  const { content, run } = play;
  delete run.siege;
  run.followers = [...(run.followers ?? []), person];
  gainHearts(play, content.wilds.camps.hearts);
  healQuarters(play, run.maxQuarters - run.quarters);
  emit(play, 'personFreed', { person });
}

function besiegersLeft({ place }: Play, siege: Siege): number {
  return place.monsters.filter(({ id, state }) => state !== 'dead' && siege.monsters.includes(id)).length;
}

export function runSiege(play: Play): void {
  const { content, run } = play;
  if (run.kind !== 'wilds' || run.ending) return;
  const { foundWithin, leftAt } = content.wilds.camps;
  const camp = campWithin(play, run.siege ? leftAt : foundWithin);
  if (!camp?.person) {
    if (run.siege) delete run.siege;
    return;
  }
  const { person } = camp;
  if (!run.siege) {
    run.siege = { person, waves: 0, monsters: [] };
    emit(play, 'personFound', { person });
  }
  const { siege } = run;
  if (besiegersLeft(play, siege) > 0) return;
  const wave = content.wanderers.get(person).waves[siege.waves];
  if (wave) Object.assign(siege, { waves: siege.waves + 1, monsters: raiseWave(play, camp, wave) });
  else free(play, person);
}

export function welcomeHome(play: Play, { outcome }: EventOf<'runEnded'>): void {
  const { world, run } = play;
  if (outcome === 'died') return;
  for (const person of run.followers?.filter((each) => !isHome(world, each)) ?? []) {
    world.home.rescued = [...(world.home.rescued ?? []), person];
    emit(play, 'personRescued', { person });
  }
}

/** What a trip is for now. `x` is where to go: a camp, or the nearest way home. */
export type Rescue = { person: string; x: number } & (
  | { step: 'seek' | 'lead' }
  | { step: 'siege'; wave: number; waves: number; left: number }
);

/** The last lit milestone behind the hero, or else the village. */
function wayHomeX({ content, world, place }: Play): number {
  const here = metresAt(content, place.avatar.body.x) + content.rules.run.gateReach;
  const lit = (world.home.rescued ?? []).map((id) => content.wanderers.get(id).metres);
  return xAtMetres(content, Math.max(0, ...lit.filter((metres) => metres <= here)));
}

export function rescueOf(play: Play): Rescue | null {
  const { content, place, run } = play;
  if (run.kind !== 'wilds' || run.ending) return null;
  const campX = (id: string): number =>
    xAtMetres(content, content.wanderers.get(id).metres + content.wilds.camps.pastMilestone);
  if (run.siege) {
    const { person, waves: wave } = run.siege;
    const waves = content.wanderers.get(person).waves.length;
    return { step: 'siege', person, x: campX(person), wave, waves, left: besiegersLeft(play, run.siege) };
  }
  const led = run.followers?.at(-1);
  if (led) return { step: 'lead', person: led, x: wayHomeX(play) };
  const waiting = content.wanderers.ids().filter((id) => isWaiting(play, id));
  const person = minBy(waiting, (id) => Math.abs(campX(id) - place.avatar.body.x));
  return person ? { step: 'seek', person, x: campX(person) } : null;
}
