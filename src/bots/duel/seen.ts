import type { CardFace, Effect, EnemyRule, Intent, Status, Trigger } from '../../content/index.ts';
import type { Duel, DuelKind, Fighter, Hero, Pending, Run, TableCard } from '../../entities/index.ts';
import { counterKey } from '../../systems/cards/effects/index.ts';
import { boonsOf } from '../../systems/home/hero/index.ts';
import { enemyRuleOf, faceOf, intentOf, potionRefusal, potionSlotsOf, type Seen } from '../../systems/queries/index.ts';

/** A fighter's numbers, flat so that it is cheap to copy. The hero's `hp` is Spirit. */
export interface Figure extends Record<Status, number> {
  hp: number;
  block: number;
}

export interface SeenEnemy extends Figure {
  id: number;
  maxHp: number;
  minion: boolean;
  intent: Intent;
  rule: EnemyRule | undefined;
  ruleCount: number;
}

export interface SeenCard {
  uid: number;
  /** The same for copies that do the same. */
  name: string;
  face: CardFace;
  /** How often it will still come back this turn. */
  returnsLeft: number;
}

export interface SeenPotion {
  index: number;
  effects: readonly Effect[];
}

export interface SeenTrigger extends Trigger {
  count: number;
}

/** The table on the hero's turn. */
export interface SeenDuel {
  kind: DuelKind;
  round: number;
  energy: number;
  mana: number;
  cardsPlayed: number;
  hero: Figure;
  /** The living. */
  enemies: SeenEnemy[];
  targetId: number;
  hand: readonly SeenCard[];
  /** Those that can be drunk. */
  potions: readonly SeenPotion[];
  isBeltFull: boolean;
  /** Of passives, relics and Powers. */
  triggers: readonly SeenTrigger[];
  /** What will come at the start of the next turn. */
  pending: readonly Pick<Pending, 'effects' | 'target'>[];
}

function figureOf(hp: number, { block, statuses }: Fighter): Figure {
  const { daunted = 0, vulnerable = 0, strength = 0, burn = 0, thorns = 0 } = statuses;
  return { hp, block, daunted, vulnerable, strength, burn, thorns };
}

export function seeCard(seen: Pick<Seen, 'content'>, card: TableCard, uid: number, timesPlayed = 0): SeenCard {
  const face = faceOf(seen, card);
  const name = `${card.id} ${card.level}${card.upgraded ? '+' : ''}`;
  return { uid, name, face, returnsLeft: face.returns - timesPlayed };
}

export function seeTrigger({ on, every, effects }: Trigger, count: number): SeenTrigger {
  return { on, every, effects, count };
}

export function canAfford({ energy, mana }: Pick<SeenDuel, 'energy' | 'mana'>, { face }: SeenCard): boolean {
  return face.cost <= energy && face.mana <= mana;
}

export function seeDuel(seen: Seen, hero: Hero, { build, counters, pending }: Run, duel: Duel): SeenDuel {
  const { kind, round, energy, targetId, played, powers } = duel;
  const sources = [...boonsOf(seen.content, build), ...powers.map((power) => [power.card.id, power] as const)];
  return {
    kind,
    round,
    energy,
    mana: hero.mana,
    cardsPlayed: played.length,
    hero: figureOf(hero.spirit, duel.hero),
    enemies: duel.enemies
      .filter(({ hp }) => hp > 0)
      .map((enemy) => {
        const { id, maxHp, minion, ruleCount } = enemy;
        const rest = { id, maxHp, minion, intent: intentOf(enemy), rule: enemyRuleOf(seen, enemy), ruleCount };
        return Object.assign(figureOf(enemy.hp, enemy), rest);
      }),
    targetId,
    hand: duel.hand.map((card) => seeCard(seen, card, card.uid, played.filter((uid) => uid === card.uid).length)),
    potions: build.potions.flatMap((id, index) =>
      potionRefusal(seen, index) ? [] : { index, effects: seen.content.potions.get(id).effects },
    ),
    isBeltFull: build.potions.length >= potionSlotsOf(seen),
    triggers: sources.flatMap(([id, { triggers }]) =>
      triggers.map((trigger) => seeTrigger(trigger, counters[counterKey(id, trigger)] ?? 0)),
    ),
    pending: pending.filter(({ at }) => at === 'turnStart'),
  };
}
