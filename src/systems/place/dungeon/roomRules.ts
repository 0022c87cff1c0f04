import type { ActDef, Content } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { shuffled } from '../../../rules/rng.ts';
import { mapStream } from './route.ts';

/** How many horde rooms of an act have a rule. */
function ruledCount({ rooms, ruleShare }: ActDef): number {
  return Math.round(rooms.horde * ruleShare);
}

/**
 * The rule of each horde room in turn. A run is dealt from one pile, so none comes twice until all have come once.
 * The run's first room has none.
 */
export function dealRules(content: Content, seed: string, act: ActDef, { rooms }: LevelMap): (string | undefined)[] {
  const pile = shuffled(mapStream(content, seed, 'room rules'), content.roomRules.ids());
  const before = content.acts.all().reduce((sum, each) => sum + (each.number < act.number ? ruledCount(each) : 0), 0);
  const hordes = rooms.filter(({ kind }) => kind === 'horde');
  const open = hordes.slice(act.number === 1 ? 1 : 0);
  const ruled = shuffled(mapStream(content, seed, `room rules ${act.id}`), open).slice(0, ruledCount(act));
  return hordes.map((room) => (ruled.includes(room) ? pile[(before + ruled.indexOf(room)) % pile.length] : undefined));
}
