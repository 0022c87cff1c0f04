/** Which technique to take: by what it adds to the deck in duels, and to the echoes that the deck will make. */
import type { Content, Plan } from '../content/index.ts';
import type { TableCard } from '../entities/index.ts';
import { faceOf } from '../systems/queries/index.ts';
import { worthOfEcho } from './duel/bellJudge.ts';
import type { HeroResources } from './view.ts';
import { Appraiser, DUELS_AHEAD } from './worth.ts';

/** How many of the deck's turns a card is tried in, and how many other cards each has. */
const TRIED = { turns: 4, cards: 2 };
/** A card is in about one echo for each duel, but so many of an echo's points are lost on monsters that would die anyway. */
const ECHO_SHARE = 0.4;
/** What a player who has set their mind on a plan adds for a card of it, and asks of any other. */
const PLANNED = 25;

/** What the deck's own cards gain from it, as Bellows does from a Burn. */
function gainOfOthers(before: Appraiser, after: Appraiser): number {
  return before.resources.deck.reduce((sum, face) => sum + after.card(face) - before.card(face), 0);
}

/** Between the deck's newest cards, against what its energy would have bought of the plainest. */
function gainOfEcho(content: Content, { cards, act }: HeroResources, card: TableCard): number {
  const plain = { id: content.rules.duel.weaponCard, level: 1 };
  const anEnergy = worthOfEcho(content, act, [plain]) / Math.max(1, faceOf({ content }, plain).cost);
  let gain = 0;
  for (let turn = 0; turn < TRIED.turns; turn++) {
    const others = cards.filter((_, index) => (index + turn) % TRIED.turns === 0).slice(-TRIED.cards);
    const orders = [
      [card, ...others],
      [...others, card],
    ].map((order) => worthOfEcho(content, act, order));
    gain += Math.max(...orders) - worthOfEcho(content, act, others);
  }
  return gain / TRIED.turns - anEnergy * faceOf({ content }, card).cost;
}

/** Over the rest of a run. Below 0 the deck is better without. */
export function worthOfTechnique(content: Content, resources: HeroResources, id: string, plan?: Plan): number {
  const card = { id, level: 1 };
  const face = faceOf({ content }, card);
  const before = new Appraiser(content, resources);
  const after = new Appraiser(content, { ...resources, deck: [...resources.deck, face] }, before.energyPrice);
  const beside = gainOfOthers(before, after) + ECHO_SHARE * gainOfEcho(content, resources, card);
  const worth = after.newCard(face) + beside * DUELS_AHEAD;
  if (!plan) return worth;
  return worth + (content.cards.get(id).plans.includes(plan) ? PLANNED : -PLANNED);
}
