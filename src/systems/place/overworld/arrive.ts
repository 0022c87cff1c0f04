import type { FirstService } from '../../../content/index.ts';
import { type Avatar, createPlace } from '../../../entities/index.ts';
import { branch } from '../../../rules/rng.ts';
import { emit, type Sim, stageOf } from '../../sim.ts';
import { createAvatar, snapCamera } from '../movement/index.ts';
import { xAtMetres } from './distance.ts';
import { furnishLand, groundNear, landAround, villageSpot } from './window.ts';

/** Lays out the land with new Wilds beyond the village, and stands the hero in it. */
function enterLand(sim: Sim, avatarFor: (seed: string) => Avatar): void {
  const seed = branch(sim.world.home.rng.wilds).key.toString(36);
  const avatar = avatarFor(seed);
  const place = createPlace(landAround(sim.content, seed, avatar.body.x), avatar, { land: { seed, stockedTo: 0 } });
  sim.world.place = place;
  furnishLand(sim, place);
  const stage = stageOf(sim);
  if (stage) snapCamera(stage);
}

export function arriveAt(sim: Sim, service: FirstService): void {
  const feet = villageSpot(sim.content, sim.content.village.services[service]);
  enterLand(sim, () => ({ ...createAvatar(sim.world, feet), asleep: service === 'bed' }));
  emit(sim, 'villageEntered', {});
}

/** The hero and the picture stay just where they are. */
export function arriveOnFoot(sim: Sim): void {
  const from = sim.world.place;
  if (!from) return;
  enterLand(sim, () => ({ ...from.avatar, swing: null, invulnerable: null }));
  if (sim.world.place) sim.world.place.camera = from.camera;
  emit(sim, 'villageEntered', {});
}

export function arriveInWilds(sim: Sim, metres: number): void {
  enterLand(sim, (seed) => createAvatar(sim.world, groundNear(sim.content, seed, xAtMetres(sim.content, metres))));
}
