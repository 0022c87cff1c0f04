/** What a choice, a ware or a potion would really give now. These play on a copy of the world: do not ask every frame. */
import { type Boon, type Effect, needsDuel } from '../../content/index.ts';
import { applyNoted, type Yield } from '../run/visits/index.ts';
import { ask, createCaches, type Play, playOf, type Seen } from '../sim.ts';
import { cardsToWork } from './cards.ts';

export type { Yield } from '../run/visits/index.ts';

function copyOf({ content, world, place }: Play): Play {
  const { map, ...changing } = place;
  const copy = structuredClone({ ...world, place: changing });
  const play = playOf({
    content,
    world: { ...copy, place: { ...copy.place, map } },
    caches: createCaches(),
    events: [],
  });
  if (!play) throw new Error('The copy has no run');
  return play;
}

/** Only amounts are told, so no die is given away. What needs a duel is left to the duel's own preview. */
export function yieldsOf(seen: Seen, effects: readonly Effect[]): Yield[] {
  const tried = effects.filter((effect) => !needsDuel(effect));
  if (tried.length === 0) return [];
  return ask(seen, [], (play) => applyNoted(copyOf(play), tried, { source: '', card: anyCardFor(seen, tried) }));
}

/** The player has yet to pick, and any card that is fit comes to the same. */
function anyCardFor(seen: Seen, effects: readonly Effect[]): number | undefined {
  return cardsToWork(seen, effects.some(({ kind }) => kind === 'remove') ? 'remove' : 'upgrade')[0]?.index;
}

/** The hearts that a relic or a passive's level promises as it is taken, over those of the level `before`. */
export function heartsPromised({ perks }: Boon, before?: Boon): Effect[] {
  const amount = (perks.hearts ?? 0) - (before?.perks.hearts ?? 0);
  return amount > 0 ? [{ kind: 'hearts', amount }] : [];
}
