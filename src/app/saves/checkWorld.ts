import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { createSim, step } from '../../systems/index.ts';
import { parseOrRefuse, wrongShape } from '../files/refusal.ts';
import { homeFor } from './world/home.ts';
import { brokenLinks } from './world/links.ts';
import { placeFor } from './world/place.ts';
import { runFor } from './world/run.ts';
import { count } from './world/values.ts';

const schemas = new WeakMap<Content, z.ZodType<World>>();

/** Its type holds it to `World`: a field that is added there and not here does not compile. */
function schemaFor(content: Content): z.ZodType<World> {
  const schema =
    schemas.get(content) ??
    z.object({
      tick: count,
      nextId: count,
      home: homeFor(content),
      run: runFor(content).nullable(),
      place: placeFor(content).nullable(),
    });
  schemas.set(content, schema);
  return schema;
}

/** Throws a `FileRefusal` unless this is a world that can be stepped and drawn. `at` is where it lies in its file. */
export function checkWorld(content: Content, data: unknown, at: readonly PropertyKey[] = []): World {
  const copy = parseOrRefuse(schemaFor(content), data, at);
  for (const [path, problem] of brokenLinks(content, copy)) throw wrongShape([...at, ...path], problem);
  try {
    step(createSim(content, structuredClone(copy)));
  } catch (cause) {
    throw wrongShape(at, `it cannot run one tick (${cause})`);
  }
  // The schema's copy has its keys in another order, and the order of some is the order of play.
  return data as World;
}
