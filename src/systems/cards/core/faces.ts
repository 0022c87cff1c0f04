import { awakeningOf, type CardFace, type Content, type Effect, WEAPON } from '../../../content/index.ts';
import type { Build, HeldActive, TableCard } from '../../../entities/index.ts';
import { growth } from '../../../rules/duelMath.ts';

/** Damage, block and healing grow with a card's level. What counts cards, energy or turns does not. */
function grows({ statuses }: Content, effect: Effect): boolean {
  if (effect.kind === 'status') return statuses.get(effect.status).growsWithLevel;
  return effect.kind === 'damage' || effect.kind === 'block' || effect.kind === 'heal';
}

function scaled<Each extends Effect>(content: Content, effects: readonly Each[], scale: number): Each[] {
  return effects.map((effect) => {
    if (effect.kind === 'later') return { ...effect, effects: scaled(content, effect.effects, scale) };
    return grows(content, effect) ? { ...effect, amount: Math.round(effect.amount * scale) } : effect;
  });
}

function writtenFace({ rules, actives, awakenings, cards }: Content, { id, upgraded }: TableCard): CardFace {
  if (actives.has(id)) return actives.get(id).duel;
  if (awakenings.has(id)) return awakenings.get(id).duel;
  const {
    reward: _,
    rarity: _rarity,
    plans: _plans,
    curse: _curse,

    upgrade,
    ...face
  } = cards.get(id === WEAPON ? rules.duel.weaponCard : id);
  return upgraded ? { ...face, ...upgrade } : face;
}

function grownFace(content: Content, card: TableCard): CardFace {
  const scale = growth(card.level, content.rules.duel.growthPerLevel);
  const grown = <Face extends Partial<CardFace>>({ effects, triggers, ...rest }: Face) => ({
    ...rest,
    ...(effects && { effects: scaled(content, effects, scale) }),
    ...(triggers && { triggers: triggers.map((each) => ({ ...each, effects: scaled(content, each.effects, scale) })) }),
  });
  const face = writtenFace(content, card);
  return { ...face, ...grown(face), ...(face.echo && { echo: grown(face.echo) }) };
}

/** What a card does in a duel at its level. Searches ask for it all the time, so each is worked out once. */
export function faceAt(content: Content, card: TableCard): CardFace {
  const faces = content.memo.recall('faces', () => new Map<string, CardFace[]>());
  const ofCard = faces.get(card.id) ?? [];
  if (ofCard.length === 0) faces.set(card.id, ofCard);
  const index = 2 * card.level + (card.upgraded ? 1 : 0);
  ofCard[index] ??= grownFace(content, card);
  return ofCard[index];
}

/** An awakened active is dealt as its awakening, which has no levels. */
export function cardOfActive({ actives }: Content, held: HeldActive): TableCard {
  const awakening = awakeningOf(actives.get(held.id), held);
  return awakening ? { id: awakening, level: 1 } : { id: held.id, level: held.level };
}

/** `build.deck` in its order, with Strike at the weapon's level. */
export function plainCards({ rules }: Content, { deck, weaponLevel }: Build): TableCard[] {
  return deck.map((card) => ({ ...card, level: card.id === rules.duel.weaponCard ? weaponLevel : 1 }));
}

export function deckFor(content: Content, build: Build): TableCard[] {
  return [...build.actives.map((held) => cardOfActive(content, held)), ...plainCards(content, build)];
}

/** The card of the build that a face belongs to: an awakening's is its active, and Strike's the weapon. */
export function ownerOf({ rules, awakenings }: Content, id: string): string {
  if (id === rules.duel.weaponCard) return WEAPON;
  return awakenings.has(id) ? awakenings.get(id).active : id;
}
