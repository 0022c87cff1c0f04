/** What things are worth by what is printed on them, in points of an enemy's HP. These are a player's rules of thumb. */
import {
  type CardFace,
  type Condition,
  type Content,
  type Counted,
  conditionKey,
  type Effect,
  type EffectOf,
  type Moment,
  type Trigger,
} from '../content/index.ts';
import { D20 } from '../rules/dice.ts';
import { clamp } from '../rules/geometry.ts';
import type { HeroResources } from './view.ts';

const EACH = {
  /** What a turn usually leaves over, and a usual card played again. */
  keepBlock: 3,
  replay: 8,
  /** For each pip, percent, tile and second. */
  loadDie: 0.7,
  fillBell: 0.14,
  emptyBell: -5,
  widenBell: 1,
  renewEcho: 0.15,
  curse: -20,
  /** A card is lost for this turn, and a poor one for the duel. */
  exhaust: -1,
  roll: 0,
  mark: 0.5,
  spendFamiliar: -4,
  draw: 2.5,
  hearts: 45,
  shield: 8,
  gold: 0.35,
  credits: 0.08,
  embers: 0.5,
  debuff: -15,
  blast: 0.5,
  /** For each second. */
  hasten: 0.5,
  relic: 30,
  potion: 9,
  technique: 8,
  raise: 18,
  upgrade: 14,
  remove: 13,
} satisfies Partial<Record<Effect['kind'], number>>;
const LIFE = { spirit: 0.6, quarter: 4 };
/** It has its full price while a usual hand costs this much more than a turn gives. */
const ENERGY = { price: 5, shortBy: 2, leastShare: 0.3 };
const MANA = 0.5;

/** What a stack of a status is worth to its bearer, for each point of each of its numbers. */
const STATUS = {
  attackBonus: 4.5,
  counterDamage: 2.5,
  turnDamage: -2,
  dealtMultiplier: 8,
  takenMultiplier: -5,
  leapShare: -3,
  dooms: -0.9,
  lostTurn: -10,
};
/** How many enemies an effect falls on. */
const VICTIMS = { self: 1, target: 1, all: 1.8, others: 0.8 };
/** What a count usually comes to, over duels and rings. Those at 0 go by the deck. */
const COUNT: Record<Counted, number> = {
  block: 6,
  cardsPlayed: 3,
  round: 2.5,
  heroStatus: 0,
  monsterStatus: 0,
  crowd: 3.2,
  standsFor: 1.7,
  roll: 11,
  familiarsPlayed: 0,
  echoCards: 3.3,
};
/** The block that an enemy usually has, and the share of a status's worth that is lost by ending it early. */
const ENDED = { block: 1.5, share: 0.6 };

/** How often each moment comes from one duel's start to the next. Those at 0 go by the deck. */
const TIMES: Record<Moment, number> = {
  // The rings in between count as one more.
  duelStart: 2,
  turnStart: 3,
  turnEnd: 3.5,
  cardPlayed: 9,
  enemyBanished: 1.5,
  groupBanished: 1.5,
  cardExhausted: 0,
  shuffle: 1.2,
  weaponHit: 20,
  airJump: 12,
  landing: 25,
  hitBlocked: 2.2,
  dieRolled: 0,
  dieExploded: 1.5,
  statusGiven: 0,
  dodge: 20,
  bellFilled: 2.5,
  bellRung: 2.5,
  echoRound: 12,
  fumble: 3,
  shieldBroke: 1.2,
  bound: 0.5,
  duelWon: 1,
  fightStart: 2.5,
  roomSecured: 2.5,
  parry: 1.5,
  hurt: 1.5,
  kill: 45,
  boxOpened: 5,
  rested: 0.25,
  gained: 0.25,
};
/** How often a condition holds at its moment; any other, half the time. */
const ODDS: Record<string, number> = {
  'block-atMost-0': 1 / 3.5,
  'block-atLeast-1': 0.4,
  'cardType-Attack': 5 / 9,
  'cardType-Skill': 3 / 9,
  'unhurt-true': 0.6,
  'attacking-true': 0.75,
  'attacking-false': 0.4,
  // A player sees to these by the order of a turn.
  'lastCard-Attack': 0.75,
  'lastCard-Skill': 0.7,
  'cardsPlayed-atMost-1': 0.85,
  'energy-atMost-0': 0.9,
  'healthPercent-atMost-0': 0.35,
  'bellFull-true': 0.45,
};
/** The turns that those figures are for, and the duels that a relic is bought for. */
export const USUAL_TURNS = 3.5;
export const DUELS_AHEAD = 4;
/** What a status in real time is worth beside the same in a duel. */
const IN_FIGHT = 0.25;
/** A card that feeds an engine is played this much more often than the rest. */
const PLAYED_ON_PURPOSE = 1.5;

function sumOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + worthOf(item), 0);
}

function amountOf(effect: Effect): number {
  return 'amount' in effect ? effect.amount : 0;
}

function energyPriceFor({ rules: { duel } }: Content, { deck }: HeroResources): number {
  const aHand = (duel.handSize * sumOf(deck, ({ cost }) => cost)) / Math.max(1, deck.length);
  return ENERGY.price * clamp((aHand - duel.energy) / ENERGY.shortBy, ENERGY.leastShare, 1);
}

/** Puts a worth on things for a hero with these resources. */
export class Appraiser {
  private deckEffects: Effect[] | undefined;

  constructor(
    private readonly content: Content,
    readonly resources: HeroResources,
    /** A deck whose hands cost little has energy to spare. */
    readonly energyPrice = energyPriceFor(content, resources),
  ) {}

  effects(effects: readonly Effect[]): number {
    const dice = effects.find((effect) => effect.kind === 'roll')?.amount ?? 0;
    const explodes = dice > 0 ? this.oddsOf({ fact: 'roll', atLeast: D20 }, dice) : 0;
    return sumOf(effects, (effect) => {
      if (effect.kind === 'later') return this.effect(effect);
      const odds = (effect.when ?? []).reduce((left, condition) => left * this.oddsOf(condition, dice), 1 + explodes);
      // The best of n dice averages n / (n + 1) of the faces.
      const pips = 'per' in effect && effect.per === 'roll' && dice > 1 ? (2 * dice) / (dice + 1) : 1;
      return this.effect(effect) * odds * pips;
    });
  }

  effect(effect: Effect): number {
    const { spirit, maxSpirit, quarters, maxQuarters } = this.resources;
    switch (effect.kind) {
      case 'damage':
        return effect.amount * effect.times * VICTIMS[effect.to] * this.countOf(effect);
      case 'block':
        return effect.amount * this.countOf(effect);
      case 'status':
        return (
          effect.amount *
          this.countOf(effect) *
          this.stack(effect.status) *
          VICTIMS[effect.to] *
          (effect.to === 'self' ? 1 : -1)
        );
      case 'inflict':
        return -effect.amount * this.stack(effect.status) * IN_FIGHT;
      case 'rouse':
        return effect.amount * this.stack(effect.status) * IN_FIGHT;
      case 'spread':
        return -this.stack(effect.status) * this.stacksOf(effect.status) * VICTIMS.others;
      case 'clear': {
        const held = effect.status
          ? this.stack(effect.status) * this.stacksOf(effect.status) * ENDED.share
          : ENDED.block;
        return held * VICTIMS[effect.to] * (effect.to === 'self' ? -1 : 1);
      }
      case 'energy':
        return effect.amount * this.energyPrice;
      case 'callFamiliar':
        return 2 * EACH.draw * Math.min(effect.amount, this.resources.deck.filter(({ familiar }) => familiar).length);
      case 'playEcho':
        return EACH.replay * Math.min(effect.amount, COUNT.echoCards);
      case 'loadDie':
        return EACH.loadDie * effect.amount * Math.min(1, this.timesOf('dieRolled') / 2);
      case 'multiply':
        return (1 - effect.amount) * this.stack(effect.status) * this.stacksOf(effect.status);
      case 'addCard': {
        const face = this.content.cards.get(effect.card);
        return effect.amount * this.card({ ...face, effects: face.effects.filter(({ kind }) => kind !== 'addCard') });
      }
      case 'later':
        return this.effects(effect.effects) * 0.85;
      case 'heal':
      case 'healPercent': {
        const amount = effect.kind === 'heal' ? effect.amount : (effect.amount * maxSpirit) / 100;
        return LIFE.spirit * mended(amount, spirit, maxSpirit);
      }
      case 'quarters':
        return LIFE.quarter * mended(effect.amount, quarters, maxQuarters);
      case 'loseSpirit':
        return -LIFE.spirit * paid(effect.amount, spirit, maxSpirit);
      case 'loseQuarters':
        return -LIFE.quarter * paid(effect.amount, quarters, maxQuarters);
      default:
        return EACH[effect.kind] * effect.amount;
    }
  }

  /** Over one duel and the rooms before the next. */
  triggers(triggers: readonly Trigger[]): number {
    return sumOf(triggers, ({ on, when, every, effects }) => {
      const times = when.reduce((left, condition) => left * this.oddsOf(condition, 1), this.timesOf(on));
      return (this.effects(effects) * times) / every;
    });
  }

  /** What playing it gives, less what it costs. */
  card({ cost, mana, effects, triggers, returns, retain, held }: CardFace): number {
    const played = this.effects(effects) + this.triggers(triggers) - cost * this.energyPrice - mana * MANA;
    // One that is retained is held for a turn and then played. Any other is one or the other.
    const kept = held.length > 0 ? this.effects(held) : Number.NEGATIVE_INFINITY;
    const once = retain ? played + Math.max(0, kept) : Math.max(played, kept);
    return once + Math.max(0, once) * returns + (retain ? 1 : 0);
  }

  /** Over the rest of a run, as it comes up in place of the deck's weaker cards. */
  newCard(face: CardFace): number {
    const worths = this.resources.deck.map((held) => this.card(held)).sort((a, b) => a - b);
    return (this.card(face) - (worths[Math.floor(worths.length / 3)] ?? 0)) * DUELS_AHEAD;
  }

  private stack(status: string): number {
    const { attackBonus, counterDamage, turnDamage, dealtMultiplier, takenMultiplier, leapShare, freezesAt, dooms } =
      this.content.statuses.get(status).duel;
    const added =
      attackBonus * STATUS.attackBonus +
      counterDamage * STATUS.counterDamage +
      turnDamage * STATUS.turnDamage +
      leapShare * STATUS.leapShare +
      (dooms ? STATUS.dooms : 0) +
      (freezesAt > 0 ? STATUS.lostTurn / freezesAt : 0);
    return added + (dealtMultiplier - 1) * STATUS.dealtMultiplier + (takenMultiplier - 1) * STATUS.takenMultiplier;
  }

  private countOf({ per, status }: EffectOf<'damage' | 'block' | 'status'>): number {
    if (per?.endsWith('Status')) return Math.max(1, this.stacksOf(status ?? ''));
    if (per === 'familiarsPlayed') return this.familiarPlays() / 2;
    return per ? COUNT[per] : 1;
  }

  /** What a fighter usually has of a status that the deck gives: about what two of its cards give. */
  private stacksOf(status: string): number {
    const gifts = this.inDeck((effect) => effect.kind === 'status' && effect.status === status && !effect.per);
    const mean = sumOf(gifts, amountOf) / Math.max(1, gifts.length);
    return mean * Math.min(2, 0.5 + gifts.length / 2);
  }

  /** How often in a duel so many of the deck's cards are played, if they feed an engine. */
  private playsOf(cards: number): number {
    return (TIMES.cardPlayed * PLAYED_ON_PURPOSE * cards) / Math.max(1, this.resources.deck.length);
  }

  private familiarPlays(): number {
    const made = this.inDeck((effect) => effect.kind === 'addCard' && this.content.cards.get(effect.card).familiar);
    return this.playsOf(this.resources.deck.filter(({ familiar }) => familiar).length + sumOf(made, amountOf));
  }

  /** Some moments come only as often as the deck brings them. */
  private timesOf(moment: Moment): number {
    const { deck } = this.resources;
    if (moment === 'dieRolled') return this.playsOf(this.inDeck(({ kind }) => kind === 'roll').length);
    if (moment === 'statusGiven')
      return this.playsOf(this.inDeck((each) => each.kind === 'status' && each.to !== 'self').length);
    if (moment !== 'cardExhausted') return TIMES[moment];
    const made = this.inDeck(({ kind }) => kind === 'addCard' || kind === 'exhaust');
    return this.playsOf(deck.filter(({ exhaust }) => exhaust).length / 2 + sumOf(made, amountOf));
  }

  /** With the best of so many dice, for a condition on the roll. */
  private oddsOf(condition: Condition, dice: number): number {
    if (condition.fact === 'given') {
      const gifts = this.inDeck((effect) => effect.kind === 'status' && effect.to !== 'self');
      return (
        gifts.filter((gift) => 'status' in gift && gift.status === condition.is).length / Math.max(1, gifts.length)
      );
    }
    if (condition.fact === 'familiar') return Math.min(1, this.familiarPlays() / TIMES.cardPlayed);
    if (condition.fact === 'holdsFamiliar') return Math.min(0.8, this.familiarPlays() / 4);
    if (condition.fact === 'monsterStatus' && this.stacksOf(condition.status) === 0) return 0;
    if (condition.fact !== 'roll') return ODDS[conditionKey(condition)] ?? 0.5;
    const { atLeast = 1, atMost = D20 } = condition;
    const allUpTo = (face: number): number =>
      Array.from({ length: dice }).reduce((left: number) => left * Math.min(1, face / D20), 1);
    return allUpTo(atMost) - allUpTo(atLeast - 1);
  }

  private inDeck(isWanted: (effect: Effect) => boolean): Effect[] {
    this.deckEffects ??= this.resources.deck.flatMap(({ effects, triggers }) => [
      ...effects,
      ...triggers.flatMap((trigger) => trigger.effects),
    ]);
    return this.deckEffects.filter(isWanted);
  }
}

/** The less of a life is left, the more each point of it counts. */
export function scarcity(left: number, most: number): number {
  return 2 - Math.max(0, left) / most;
}

function mended(amount: number, left: number, most: number): number {
  return Math.min(amount, most - left) * scarcity(left, most);
}

function paid(amount: number, left: number, most: number): number {
  const dearness = scarcity(left - amount, most);
  return amount * dearness * dearness;
}
