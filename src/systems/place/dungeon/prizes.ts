import type { ActDef, Content } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { type Rng, shuffled } from '../../../rules/rng.ts';
import { mapStream } from './route.ts';

/** None comes twice until all have come once. */
function dealer<Card>(rng: Rng, cards: readonly Card[]): () => Card | undefined {
  const pile: Card[] = [];
  return () => {
    if (pile.length === 0) pile.push(...shuffled(rng, cards));
    return pile.pop();
  };
}

/** The prize of each horde room in turn. Like the map, they depend on what is given alone. */
export function dealPrizes(content: Content, seed: string, act: ActDef, { rooms }: LevelMap): (string | undefined)[] {
  const rng = mapStream(content, seed, `prizes ${act.id}`);
  const { first, single, pairs } = act.prizes;
  const [nextSingle, nextPair] = [dealer(rng, single), dealer(rng, pairs)];
  const hordes = rooms.filter(({ kind }) => kind === 'horde');
  const dealt = new Map<number, string | undefined>();
  for (const { id, twin } of hordes) {
    if (twin === null) dealt.set(id, (dealt.size === 0 && first) || nextSingle());
    else if (!dealt.has(id)) {
      const [mine, other] = shuffled(rng, nextPair() ?? []);
      dealt.set(id, mine).set(twin, other);
    }
  }
  return hordes.map(({ id }) => dealt.get(id));
}
