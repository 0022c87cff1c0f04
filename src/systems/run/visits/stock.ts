import type { Content, Option } from '../../../content/index.ts';
import type { Fixture } from '../../../entities/index.ts';
import { branch, createRng, shuffled } from '../../../rules/rng.ts';
import { actOf, type Play } from '../../sim.ts';
import { drawRelics, offerTechniques } from '../growth/index.ts';

function extraGoldFor({ relics, rules }: Content, ware: string): number {
  const rarity = relics.find(ware)?.rarity;
  return rarity && rarity !== 'boss' ? rules.relics.rarities[rarity].extraGold : 0;
}

/** By the seed and the act, so that nothing done on the way changes it but the deck and the relics already held. */
export function stockFor(play: Play): NonNullable<Fixture['wares']> {
  const { content, run } = play;
  const { shop } = content.rules.visits;
  const rng = createRng(run.seed, `shop ${actOf(play).number}`);
  const shelves = [
    ['technique', offerTechniques(play, branch(rng), shop.technique.count, 'shop')],
    ['relic', drawRelics(play, branch(rng), shop.relic.count)],
    ['potion', shuffled(rng, content.potions.ids())],
  ] as const;
  const goods = shelves.flatMap(([kind, ids]) =>
    ids
      .slice(0, shop[kind].count)
      .map(
        (id): Option => ({ id, gold: shop[kind].gold + extraGoldFor(content, id), effects: [{ kind, id, amount: 1 }] }),
      ),
  );
  return [...goods, ...shop.services].map((ware) => ({ ...ware, sold: false }));
}
