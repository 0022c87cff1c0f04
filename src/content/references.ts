import type { Catalogue } from './catalogue.ts';
import type { Problem } from './problems.ts';

export type Problems = Generator<Problem>;

export function* refersTo(file: string, place: string, id: string, catalogue: Catalogue<unknown>): Problems {
  if (!catalogue.has(id)) yield { file, place, cause: catalogue.describeUnknown(id) };
}

export function* allReferTo(
  file: string,
  place: string,
  ids: readonly string[],
  catalogue: Catalogue<unknown>,
): Problems {
  for (const id of ids) yield* refersTo(file, place, id, catalogue);
}
