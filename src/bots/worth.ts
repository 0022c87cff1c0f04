/** What things are worth by what is printed on them, in points of an enemy's HP. These are a player's rules of thumb. */
import {
  type Boon,
  type CardFace,
  type Content,
  conditionKey,
  type Effect,
  type EffectOf,
  type Moment,
  type Trigger,
} from '../content/index.ts';
import type { HeroResources } from './view.ts';

const EACH = {
  block: 1,
  draw: 2.5,
  energy: 5,
  hearts: 45,
  shield: 8,
  gold: 0.35,
  credits: 0.08,
  embers: 0.5,
  debuff: -15,
  blast: 0.5,
  relic: 30,
  potion: 9,
  technique: 8,
  raise: 18,
  upgrade: 14,
  remove: 13,
} satisfies Partial<Record<Effect['kind'], number>>;
const LIFE = { spirit: 0.6, quarter: 4 };
const MANA = 0.5;

/** What a stack of a status is worth to its bearer, for each point of each of its numbers. */
const STATUS = { attackBonus: 4.5, counterDamage: 2.5, turnDamage: -2, dealtMultiplier: 8, takenMultiplier: -5 };
/** How many enemies an effect falls on. */
const VICTIMS = { self: 1, target: 1, all: 1.8, others: 0.8 };
/** What a count usually comes to; a status, only in a deck that gives it. */
const COUNT = { block: 6, cardsPlayed: 3, round: 2.5, heroStatus: 5, monsterStatus: 5 };

/** How often each moment comes from one duel's start to the next. */
const TIMES: Record<Moment, number> = {
  // The rings in between count as one more.
  duelStart: 2,
  turnStart: 3,
  turnEnd: 3.5,
  cardPlayed: 9,
  enemyBanished: 1.5,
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
};
/** The turns that those figures are for, and the duels that a relic is bought for. */
export const USUAL_TURNS = 3.5;
const DUELS_AHEAD = 4;
const PERK = 20;

function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Puts a worth on things for a hero with these resources. */
export class Appraiser {
  constructor(
    private readonly content: Content,
    readonly resources: HeroResources,
  ) {}

  effects(effects: readonly Effect[]): number {
    return sumOf(effects, (effect) => this.effect(effect));
  }

  effect(effect: Effect): number {
    const { spirit, maxSpirit, quarters, maxQuarters } = this.resources;
    switch (effect.kind) {
      case 'damage':
        return effect.amount * effect.times * VICTIMS[effect.to] * this.countOf(effect);
      case 'status':
        return effect.amount * this.stack(effect.status) * VICTIMS[effect.to] * (effect.to === 'self' ? 1 : -1);
      case 'multiply':
        return (
          (1 - effect.amount) * this.stack(effect.status) * (this.deckGives(effect.status) ? COUNT.monsterStatus : 0)
        );
      case 'addCard': {
        const { effects } = this.content.cards.get(effect.card);
        return effect.amount * this.effects(effects.filter(({ kind }) => kind !== 'addCard'));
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
      const times = when.reduce((left, condition) => left * (ODDS[conditionKey(condition)] ?? 0.5), TIMES[on]);
      return (this.effects(effects) * times) / every;
    });
  }

  /** What playing it gives, less what it costs. */
  card({ cost, mana, effects, triggers, returns, retain }: CardFace): number {
    const once = this.effects(effects) + this.triggers(triggers) - cost * EACH.energy - mana * MANA;
    return once + Math.max(0, once) * returns + (retain ? 1 : 0);
  }

  /** Over the rest of a run. */
  boon({ perks, triggers }: Boon): number {
    const { hearts = 0, ...others } = perks;
    return hearts * EACH.hearts + Object.keys(others).length * PERK + this.triggers(triggers) * DUELS_AHEAD;
  }

  /** Over the rest of a run, as it comes up in place of the deck's weaker cards. */
  newCard(face: CardFace): number {
    const worths = this.resources.deck.map((held) => this.card(held)).sort((a, b) => a - b);
    return (this.card(face) - (worths[Math.floor(worths.length / 3)] ?? 0)) * DUELS_AHEAD;
  }

  private stack(status: string): number {
    const { attackBonus, counterDamage, turnDamage, dealtMultiplier, takenMultiplier } =
      this.content.statuses.get(status).duel;
    const added =
      attackBonus * STATUS.attackBonus + counterDamage * STATUS.counterDamage + turnDamage * STATUS.turnDamage;
    return added + (dealtMultiplier - 1) * STATUS.dealtMultiplier + (takenMultiplier - 1) * STATUS.takenMultiplier;
  }

  private countOf({ per, status }: EffectOf<'damage'>): number {
    return !per || (status && !this.deckGives(status)) ? 1 : COUNT[per];
  }

  private deckGives(status: string): boolean {
    const gives = (effect: Effect): boolean => effect.kind === 'status' && effect.status === status;
    return this.resources.deck.some(
      ({ effects, triggers }) => effects.some(gives) || triggers.some((trigger) => trigger.effects.some(gives)),
    );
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
