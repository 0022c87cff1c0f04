import { unlockMetres } from '../rules/monsterStats.ts';
import type { Content } from './content.ts';
import { allReferTo, type Problems } from './references.ts';

export function* checkWanderers({ wanderers, wilds, monsters }: Content): Problems {
  const file = 'wanderers.json';
  const { camps, milestoneMetres, distance } = wilds;
  for (const [id, { metres, waves, service }] of wanderers.entries()) {
    if (metres % milestoneMetres !== 0) {
      yield { file, place: `${id}.metres`, cause: `a milestone stands only every ${milestoneMetres} m` };
    }
    const first = wanderers.entries().find(([, other]) => other.service === service || other.metres === metres)?.[0];
    if (first !== id) yield { file, place: id, cause: `"${first}" has the same service or milestone` };
    const place = `${id}.waves`;
    yield* allReferTo(file, place, waves.flat(), monsters);
    for (const kind of new Set(waves.flat())) {
      const from = unlockMetres(monsters.find(kind)?.level ?? 1, distance);
      if (from > metres + camps.pastMilestone - camps.besiegers.max) {
        yield { file, place, cause: `"${kind}" may be placed only from ${from} m` };
      }
    }
  }
}
