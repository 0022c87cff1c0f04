import type { Content } from '../../content/index.ts';
import { rulesOf, type World, worldSchema } from '../../entities/index.ts';
import { createSim, step } from '../../systems/index.ts';
import { parseOrRefuse, wrongShape } from '../files/refusal.ts';
import { brokenLinks } from './links.ts';
import { type Fields, fillDefaults, layersOf, partsOf, type Schema } from './schemaWalk.ts';

function checkIds(content: Content, schema: Schema, value: unknown, at: readonly PropertyKey[]): void {
  const layers = layersOf(schema, value);
  for (const { key, schema: part, keySchema } of partsOf(layers[0], value)) {
    if (keySchema) checkIds(content, keySchema, key, [...at, key]);
    checkIds(content, part, (value as Fields)[key], [...at, key]);
  }
  for (const rule of layers.flatMap(rulesOf)) {
    const fault = rule.fault(content, value);
    if (fault) throw wrongShape(at, fault);
  }
}

/** Throws a `FileRefusal` unless this is a world that can be stepped and drawn. `at` is where it lies in its file. */
export function checkWorld(content: Content, data: unknown, at: readonly PropertyKey[] = []): World {
  fillDefaults(data, parseOrRefuse(worldSchema, data, at));
  const world = data as World;
  checkIds(content, worldSchema, world, at);
  for (const [path, problem] of brokenLinks(content, world)) throw wrongShape([...at, ...path], problem);
  try {
    step(createSim(content, structuredClone(world)));
  } catch (cause) {
    throw wrongShape(at, `it cannot run one tick (${cause})`);
  }
  return world;
}
