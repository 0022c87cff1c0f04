import type { Content } from '../../content/index.ts';
import { type World, worldSchema } from '../../entities/index.ts';
import { createSim, step } from '../../systems/index.ts';
import { parseOrRefuse, wrongShape } from '../files/refusal.ts';
import { fitContent } from './fitContent.ts';
import { brokenLinks, isMapCurrent, isVisitCurrent } from './links.ts';
import { fillDefaults } from './schemaWalk.ts';

/** Where a world lies in its file. */
export type At = readonly PropertyKey[];

/** Throws a `FileRefusal` unless this is a world that the game could have written, with whatever content. */
export function checkShape(data: unknown, at: At = []): World {
  fillDefaults(data, parseOrRefuse(worldSchema, data, at));
  const world = data as World;
  for (const [path, problem] of brokenLinks(world)) throw wrongShape([...at, ...path], problem);
  return world;
}

/** Throws a `FileRefusal` unless the simulation can go on from a world whose ids the content has. */
export function checkPlayable(content: Content, world: World, at: At = []): World {
  const { place, run } = world;
  if (place && !isMapCurrent(content, place)) throw wrongShape([...at, 'place', 'map'], 'the content has no such land');
  if (place && run && !isVisitCurrent(content, place, run)) {
    throw wrongShape([...at, 'run', 'visit', 'outcome'], 'the event has no such choice');
  }
  try {
    step(createSim(content, structuredClone(world)));
  } catch (cause) {
    throw wrongShape(at, `it cannot run one tick (${cause})`);
  }
  return world;
}

/** Throws a `FileRefusal` unless this is a world that can be stepped and drawn just as it is. */
export function checkWorld(content: Content, data: unknown, at: At = []): World {
  const world = checkShape(data, at);
  for (const misfit of fitContent(content, world).misfits) throw wrongShape([...at, ...misfit.at], misfit.problem);
  return checkPlayable(content, world, at);
}
