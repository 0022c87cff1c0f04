import type { Content } from './content.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { Stance } from './schemas/monsters.ts';

const file = 'bosses.json';
/** Weather has no wind-up, so it must be of a kind whose shots show where they will land. */
const WEATHER_KINDS = ['erupt', 'lob'];

function* checkStance({ attacks, behaviors }: Content, at: string, { behavior, weather }: Stance): Problems {
  if (behavior) yield* refersTo(file, `${at}.behavior`, behavior, behaviors);
  if (!weather) return;
  const place = `${at}.weather.attack`;
  yield* refersTo(file, place, weather.attack, attacks);
  if (attacks.has(weather.attack) && !WEATHER_KINDS.includes(attacks.get(weather.attack).kind)) {
    yield { file, place, cause: `it would come without warning: use an attack of kind ${WEATHER_KINDS.join(' or ')}` };
  }
}

export function* checkBosses(content: Content): Problems {
  const { bosses, attacks, monsters } = content;
  for (const [id, boss] of bosses.entries()) {
    yield* refersTo(file, id, id, monsters);
    yield* refersTo(file, `${id}.extraPattern`, boss.extraPattern, attacks);
    yield* checkStance(content, id, boss);
    for (const [index, mask] of boss.masks.entries()) {
      yield* allReferTo(file, `${id}.masks[${index}].attacks`, mask.attacks, attacks);
    }
    for (const [index, phase] of boss.phases.entries()) {
      const place = `${id}.phases[${index}]`;
      yield* allReferTo(file, `${place}.attacks`, phase.attacks, attacks);
      yield* allReferTo(file, `${place}.summons`, phase.summons, monsters);
      yield* checkStance(content, place, phase);
    }
  }
  for (const [id, attack] of attacks.entries()) {
    yield* allReferTo('attacks.json', `${id}.monsters`, attack.monsters ?? [], monsters);
  }
}
