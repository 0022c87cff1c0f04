/** What to choose at a stall, a campfire or an event. */
import type { Content, Effect, Plan } from '../content/index.ts';
import type { Command, TableCard } from '../entities/index.ts';
import { chance, pick, type Rng } from '../rules/rng.ts';
import { type DeckWork, faceOf, type OpenOption } from '../systems/queries/index.ts';
import { worthOfTechnique } from './draft.ts';
import { bestOf } from './picks.ts';
import { worthOfRelic } from './relicWorth.ts';
import type { HeroResources, SeenVisit } from './view.ts';
import { Appraiser } from './worth.ts';

/** A potion is drunk once, and seldom to its full effect. */
const POTION_SHARE = 0.6;
const WALKS_AWAY = 0.2;

/** A ware with a name is worth what is printed on it. */
function worthOfGift(content: Content, appraiser: Appraiser, effect: Effect, plan?: Plan): number {
  if (!('id' in effect) || effect.id === undefined || effect.kind === 'curse') return appraiser.effect(effect);
  const { kind, id } = effect;
  if (kind === 'relic') return worthOfRelic(appraiser, content.relics.get(id));
  if (kind === 'potion') return appraiser.effects(content.potions.get(id).effects) * POTION_SHARE;
  return worthOfTechnique(content, appraiser.resources, id, plan);
}

function worthOfOption(
  content: Content,
  appraiser: Appraiser,
  { effects, gold, credits, roll, odds }: OpenOption,
  plan?: Plan,
): number {
  const [sure = 0, pass = 0, fail = 0] = [effects, roll?.pass ?? [], roll?.fail ?? []].map((each) =>
    each.reduce((sum, effect) => sum + worthOfGift(content, appraiser, effect, plan), 0),
  );
  const passes = odds?.chance ?? 0;
  const price = appraiser.effects([
    { kind: 'gold', amount: gold },
    { kind: 'credits', amount: credits },
  ]);
  return sure + passes * pass + (1 - passes) * fail - price;
}

function gainOfWork(content: Content, appraiser: Appraiser, work: DeckWork, card: TableCard): number {
  const after = work === 'upgrade' ? appraiser.card(faceOf({ content }, { ...card, upgraded: true })) : 0;
  return after - appraiser.card(faceOf({ content }, card));
}

/** The option that is worth most beyond its price, until none is. */
export function planVisit(
  content: Content,
  { options, cardsToWork }: SeenVisit,
  resources: HeroResources,
  plan?: Plan,
): Command {
  const appraiser = new Appraiser(content, resources);
  const { index, worth } = bestOf(options, (option) =>
    option.refusal ? 0 : worthOfOption(content, appraiser, option, plan),
  );
  if (worth <= 0) return { type: 'endVisit' };
  const work = options[index]?.picks;
  if (!work) return { type: 'chooseOption', index };
  const cards = cardsToWork[work];
  const best = bestOf(cards, (card) => gainOfWork(content, appraiser, work, card));
  return { type: 'chooseOption', index, card: cards[best.index]?.index };
}

/** But even a novice takes a cure when it is hurt. */
export function visitAtRandom(rng: Rng, { kind, options, cardsToWork }: SeenVisit, isHurt: boolean): Command {
  const open = [...options.entries()].filter(([, { refusal }]) => !refusal);
  if (open.length === 0 || (kind === 'stall' && chance(rng, WALKS_AWAY))) return { type: 'endVisit' };
  const cures = open.filter(([, { effects }]) => effects.some((effect) => effect.kind === 'quarters'));
  const [index, { picks }] = pick(rng, isHurt && cures.length > 0 ? cures : open);
  return { type: 'chooseOption', index, ...(picks && { card: pick(rng, cardsToWork[picks]).index }) };
}
