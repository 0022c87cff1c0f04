import { z } from 'zod';
import type { Problem } from '../problems.ts';
import type { ContentReader } from '../reader.ts';

const plain = z.strictObject({ enabled: z.boolean() });
/** `config` is the file, inside the data folder, that its numbers are read from. */
const configured = plain.extend({ config: z.string() });

export const featuresSchema = z.strictObject({
  mapGeneration: plain,
  spawning: configured,
  credits: plain,
  minimap: plain,
  roomEncounters: configured,
  roomWarp: configured,
});

type Features = z.infer<typeof featuresSchema>;
type Feature = keyof Features;

/** Facts about the code, so they are not in the manifest to be edited away. */
const NEEDS: readonly (readonly [Feature, readonly Feature[]])[] = [
  ['roomEncounters', ['mapGeneration', 'spawning', 'credits']],
  ['roomWarp', ['roomEncounters', 'minimap']],
];

export const FEATURES_FILE = 'features.json';

export function* checkFeatures(features: Features, reader: ContentReader): Generator<Problem> {
  const file = FEATURES_FILE;
  for (const [feature, needs] of NEEDS.filter(([feature]) => features[feature].enabled)) {
    for (const need of needs.filter((need) => !features[need].enabled)) {
      yield { file, place: `${feature}.enabled`, cause: `it needs ${need}, which is switched off` };
    }
  }
  for (const [feature, entry] of Object.entries(features)) {
    if ('config' in entry && !reader.has(entry.config)) {
      yield { file, place: `${feature}.config`, cause: `there is no file "${entry.config}" in the data folder` };
    }
  }
}
