/** What the duel table asks about the hand. */
import type { CardFace } from '../../content/index.ts';
import type { TableCard } from '../../entities/index.ts';
import { blowOf } from '../../rules/duelMath.ts';
import { faceAt } from '../cards/table/index.ts';
import type { Seen } from '../sim.ts';

/** A card's face with each plain hit of an Attack at what the hero's own statuses make of it. */
export function faceInHand({ content, world }: Seen, card: TableCard): CardFace {
  const face = faceAt(content, card);
  const hero = world.run?.duel?.hero;
  if (!hero || face.type !== 'Attack') return face;
  const effects = face.effects.map((effect) =>
    effect.kind === 'damage' && !effect.per
      ? { ...effect, amount: blowOf(effect.amount, hero.statuses, {}, content.rules.duel) }
      : effect,
  );
  return { ...face, effects };
}
