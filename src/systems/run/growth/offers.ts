import { maxLevelOf, WEAPON } from '../../../content/index.ts';
import type { CommandOf, OfferChoice, Refusal } from '../../../entities/index.ts';
import { chance, pickWeighted, shuffled } from '../../../rules/rng.ts';
import { ticks } from '../../../rules/units.ts';
import { healQuarters, isAlive, perkOf } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { heldLevel, holdCard, isUnlocked, slotsOf } from './build.ts';
import { gainGold } from './spoils.ts';
import { swapCard, swapsFor } from './swaps.ts';

type CardChoice = Exclude<OfferChoice, { kind: 'bounty' }>;

/** Every card that can still be raised, or has a free slot to go in. */
function growable(play: Play): CardChoice[] {
  const { content } = play;
  const { build } = play.run;
  const slots = slotsOf(play);
  const groups = [
    { kind: 'weapon', ids: [WEAPON], hasRoom: true },
    { kind: 'active', ids: content.actives.ids(), hasRoom: build.actives.length < slots.actives },
    { kind: 'passive', ids: content.passives.ids(), hasRoom: build.passives.length < slots.passives },
  ] as const;
  return groups.flatMap(({ kind, ids, hasRoom }) =>
    ids
      .map((id) => ({ kind, id, level: heldLevel(build, id) + 1 }))
      .filter(({ id, level }) => level <= maxLevelOf(content, id) && (level > 1 || (hasRoom && isUnlocked(play, id)))),
  );
}

/** A held active, and the other half of any pair that the hero has half of. */
function isFavoured({ content, run: { build } }: Play, { kind, id }: CardChoice): boolean {
  const isHeld = heldLevel(build, id) > 0;
  if (kind === 'active' && isHeld) return true;
  return content.awakenings.all().some(({ active, passive }) => {
    const other = id === active ? passive : id === passive && active;
    return other && !isHeld && heldLevel(build, other) > 0;
  });
}

/** `spurned` cards come again only if there are too few others. */
function pickCard(play: Play, cards: readonly CardChoice[], spurned: readonly OfferChoice[]): CardChoice {
  const { favouredWeight } = play.content.rules.growth.offer;
  const unseen = cards.filter((card) => !spurned.some(({ id }) => id === card.id));
  const weightOf = (card: CardChoice): number => (isFavoured(play, card) ? favouredWeight : 1);
  return pickWeighted(play.run.rng.offers, unseen.length > 0 ? unseen : cards, weightOf);
}

function rollOffer(play: Play, spurned: readonly OfferChoice[] = []): OfferChoice[] {
  const { offer, bounties } = play.content.rules.growth;
  const { lantern, rng } = play.run;
  const cards = growable(play);
  const chosen = cards.filter(({ id }) => lantern.spent === 0 && spurned.length === 0 && id === offer.firstIncludes);
  const swaps = offer.swapChance > 0 ? swapsFor(play) : [];
  const hasSwap = swaps.length > 0 && (cards.length < offer.choices || chance(rng.offers, offer.swapChance));
  if (hasSwap && chosen.length === 0) chosen.push(pickCard(play, swaps, spurned));
  while (chosen.length < offer.choices) {
    const left = cards.filter((card) => !chosen.includes(card));
    if (left.length === 0) break;
    chosen.push(pickCard(play, left, spurned));
  }
  const fillers: OfferChoice[] = [
    { kind: 'bounty', id: 'mend', amount: bounties.mendQuarters },
    { kind: 'bounty', id: 'purse', amount: bounties.purseCredits },
    { kind: 'bounty', id: 'coins', amount: bounties.coinsGold },
  ];
  const shown = Math.max(1, offer.choices - perkOf(play, 'fewerChoices'));
  return [...shuffled(rng.offers, chosen), ...fillers].slice(0, shown);
}

/** A full lantern's choice waits for the room to be secured and for the hero to be on the ground. */
export function openOffer(play: Play): void {
  const { place, run } = play;
  const { lantern } = run;
  const isDue =
    lantern.filled > lantern.spent && !place.encounter && !run.duel && !run.reward && !place.prizeDue && isAlive(play);
  lantern.readyTicks = isDue ? lantern.readyTicks + 1 : 0;
  if (!isDue || lantern.readyTicks < ticks(play.content.rules.growth.offer.delayMs)) return;
  if (!place.avatar.body.grounded) return;
  run.offer = rollOffer(play);
  emit(play, 'offerOpened', { choices: [...run.offer] });
}

function closeOffer({ run }: Play): void {
  run.offer = null;
  run.lantern.spent += 1;
}

export function chooseOffer(play: Play, { index }: CommandOf<'chooseOffer'>): Refusal | null {
  const { run } = play;
  const choice = run.offer?.[index];
  if (!choice) return 'noSuchChoice';
  closeOffer(play);
  emit(play, 'offerChosen', { choice });
  if ('replaces' in choice && choice.replaces) swapCard(play, { ...choice, replaces: choice.replaces });
  else if (choice.kind !== 'bounty') holdCard(play, choice.id, choice.level);
  else if (choice.id === 'mend') healQuarters(play, choice.amount);
  else if (choice.id === 'coins') gainGold(play, choice.amount);
  else run.credits += choice.amount;
  return null;
}

export function rerollsLeft(play: Play): number {
  return play.content.rules.growth.offer.rerolls + perkOf(play, 'rerolls') - play.run.lantern.rerollsUsed;
}

/** A reroll is not spent where it could show nothing new. */
export function whyNotReroll(play: Play): Refusal | null {
  if (rerollsLeft(play) <= 0) return 'noRerolls';
  const { choices, swapChance } = play.content.rules.growth.offer;
  return growable(play).length > choices || (swapChance > 0 && swapsFor(play).length > 1) ? null : 'nothingNew';
}

export function rerollOffer(play: Play): Refusal | null {
  const { run } = play;
  const refusal = whyNotReroll(play);
  if (refusal) return refusal;
  run.lantern.rerollsUsed += 1;
  run.offer = rollOffer(play, run.offer ?? []);
  emit(play, 'offerRerolled', {});
  return null;
}

export function skipOffer(play: Play): null {
  closeOffer(play);
  emit(play, 'offerSkipped', {});
  gainGold(play, play.content.rules.growth.offer.skipGold);
  return null;
}
