import type { Content } from '../content/index.ts';
import type { OfferChoice } from '../entities/index.ts';
import { minBy } from '../rules/geometry.ts';
import { QUARTERS_PER_HEART } from '../rules/units.ts';
import { faceOf } from '../systems/queries.ts';
import type { View } from './view.ts';

function indexOfBest<Choice>(choices: readonly Choice[], worthOf: (choice: Choice) => number): number {
  return minBy(choices.entries(), ([, choice]) => -worthOf(choice))?.[0] ?? 0;
}

/** A second heart comes first, then new actives, then the weapon; a further heart waits until it is hurt. */
function worthOfChoice(content: Content, { quarters, maxQuarters }: View, choice: OfferChoice): number {
  if (choice.kind === 'bounty') return choice.id === 'mend' && quarters < maxQuarters ? 2 : 1;
  if (choice.kind === 'weapon') return 6;
  if (choice.kind === 'active') return choice.level === 1 ? 7 : 4;
  const addsHeart = content.passives.get(choice.id).levels.some(({ perks }) => perks.hearts);
  return addsHeart && quarters <= QUARTERS_PER_HEART ? 9 : 3;
}

export function bestOffer(content: Content, view: View): number {
  return indexOfBest(view.offer, (choice) => worthOfChoice(content, view, choice));
}

/** The card that prints the most for its energy. */
export function bestReward(content: Content, { reward }: View): number {
  return indexOfBest(reward, (id) => {
    const { cost, effects } = faceOf({ content }, { id, level: 1 });
    return effects.reduce((sum, effect) => sum + ('amount' in effect ? effect.amount : 0), 0) / Math.max(1, cost);
  });
}
