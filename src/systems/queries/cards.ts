/** The questions about cards, duels and visits. */
import type { CardFace, MovementRules } from '../../content/index.ts';
import type { CommandOf, HeldActive, Host, Refusal, TableCard } from '../../entities/index.ts';
import {
  attackDamage,
  type CoreStats,
  cardOfActive,
  counterKey,
  deckFor,
  faceAt,
  plainCards,
  whyNotAfford,
} from '../cards/core/index.ts';
import { type Preview, previewOf, spiritAtRisk } from '../cards/duel/index.ts';
import { WorldCore, whyNotDrink } from '../cards/effects/index.ts';
import { boonsOf } from '../home/hero/index.ts';
import { movementOf } from '../place/movement/index.ts';
import {
  awakeningChoices,
  cardsFitFor,
  type DeckWork,
  readyToAwaken,
  rerollsLeft,
  slotsOf,
  whyNotReroll,
} from '../run/growth/index.ts';
import { hostOf, type OpenOption, optionsAt } from '../run/visits/index.ts';
import { ask, type Seen } from '../sim.ts';

export { explodes, intentOf, potionEffects } from '../cards/core/index.ts';
export type { Preview } from '../cards/duel/index.ts';
export type { DeckWork } from '../run/growth/index.ts';
export type { OpenOption } from '../run/visits/index.ts';

type DuelChoice = CommandOf<'playCard' | 'drinkPotion'>;

/** How the hero runs and jumps, with trait and passives. */
export function heroMovement(seen: Seen): MovementRules {
  return ask(seen, seen.content.rules.movement, movementOf);
}

export function faceOf({ content }: Pick<Seen, 'content'>, card: TableCard): CardFace {
  return faceAt(content, card);
}

/** The card that an active is shown and dealt as: itself, or its awakening. */
export function cardOf({ content }: Pick<Seen, 'content'>, held: HeldActive): TableCard {
  return cardOfActive(content, held);
}

export function deckOf(seen: Seen): TableCard[] {
  return ask(seen, [], ({ content, run }) => deckFor(content, run.build));
}

/** A card of the deck spends it. */
export function needsMana(seen: Seen): boolean {
  return deckOf(seen).some((card) => faceOf(seen, card).mana > 0);
}

/** A card spends it, or there is too little left for the ward. Until then the hero can play without knowing of it. */
export function manaMatters(seen: Seen): boolean {
  return ask(seen, false, ({ content, hero }) => hero.mana < content.abilities.guardian_ward.mana || needsMana(seen));
}

/** The cards that can be upgraded or removed, each with the `index` that chooses it. */
export function cardsToWork(seen: Seen, work: DeckWork): (TableCard & { index: number })[] {
  return ask(seen, [], (play) => {
    const fit = cardsFitFor(play, work);
    return plainCards(play.content, play.run.build).flatMap((card, index) =>
      fit.includes(index) ? { ...card, index } : [],
    );
  });
}

/** The actives that the next chest will awaken. */
export function awaitingChest(seen: Seen): string[] {
  return ask(seen, [], (play) => readyToAwaken(play).map(({ id }) => id));
}

export function awakeningChoicesOf(seen: Seen): string[] {
  return ask(seen, [], awakeningChoices);
}

export function rerollsOf(seen: Seen): { left: number; refusal: Refusal | null } {
  return ask(seen, { left: 0, refusal: 'notNow' }, (play) => ({
    left: rerollsLeft(play),
    refusal: whyNotReroll(play),
  }));
}

/** How far a boon that counts has got; null for one that does not. */
export function counterOf(seen: Seen, id: string): { count: number; every: number } | null {
  return ask(seen, null, ({ content, hero, run }) => {
    const [, boon] = boonsOf({ content, hero }, run.build).find(([held]) => held === id) ?? [];
    const trigger = boon?.triggers.find(({ every }) => every > 1);
    return trigger ? { count: run.counters[counterKey(id, trigger)] ?? 0, every: trigger.every } : null;
  });
}

export function potionSlotsOf(seen: Seen): number {
  return buildSlotsOf(seen).potions;
}

export function buildSlotsOf(seen: Seen): ReturnType<typeof slotsOf> {
  return ask(seen, seen.content.rules.growth.slots, slotsOf);
}

type TurnStats = Pick<CoreStats, 'energy' | 'handSize' | 'bellTurns'>;

/** What each turn of a duel gives, before any trigger adds to it. */
export function turnStatsOf(seen: Seen): TurnStats {
  const { energy, handSize } = seen.content.rules.duel;
  return ask(seen, { energy, handSize, bellTurns: 1 }, (play): TurnStats => new WorldCore(play).stats);
}

export function potionRefusal(seen: Seen, index: number): Refusal | null {
  return ask(seen, 'notNow', (play) => whyNotDrink(play, index));
}

/** Why the hero cannot pay for that card now. */
export function cardRefusal(seen: Seen, card: TableCard): Refusal | null {
  return ask(seen, 'notNow', (play) => whyNotAfford(play.content, play, card));
}

/** A card's face with each plain hit of an Attack at what the hero's own statuses make of it. */
export function faceInHand({ content, world }: Seen, card: TableCard): CardFace {
  const face = faceAt(content, card);
  const hero = world.run?.duel?.hero;
  if (!hero || face.type !== 'Attack') return face;
  const effects = face.effects.map((effect) =>
    effect.kind === 'damage' && !effect.per
      ? { ...effect, amount: attackDamage(content, effect.amount, hero.statuses, {}) }
      : effect,
  );
  return { ...face, effects };
}

/** This and `preview` play on a copy of the duel. */
export function incomingDamage(seen: Seen, after?: DuelChoice): number {
  return ask(seen, 0, (play) => spiritAtRisk(play, after));
}

/** null if it would be refused. */
export function preview(seen: Seen, choice: DuelChoice): Preview | null {
  return ask(seen, null, (play) => previewOf(play, choice));
}

export function visitOf(seen: Seen): { host: Host; options: OpenOption[] } | null {
  return ask(seen, null, (play) => {
    const host = hostOf(play);
    return host ? { host, options: optionsAt(play, host) } : null;
  });
}
