import type { Content, Effect } from '../content/index.ts';
import type { Command, Fighter } from '../entities/index.ts';
import { absorb } from '../rules/duelMath.ts';
import { pick, type Rng } from '../rules/rng.ts';
import type { SeenCard, SeenDuel, SeenEnemy } from './view.ts';

/** What things are worth, in points of an enemy's HP. */
const WORTH = { spirit: 1.3, enemyAlive: 6, vulnerableTurn: 2.5, thorns: 1.5, death: 1000 };

function copyOf<Each extends Fighter>(fighter: Each): Each {
  return { ...fighter, statuses: { ...fighter.statuses } };
}

function blowOn({ rules }: Content, target: Fighter, amount: number): number {
  return target.statuses.vulnerable ? Math.floor(amount * rules.duel.vulnerableMultiplier) : amount;
}

function imagineEffect(content: Content, { hero, enemies }: SeenDuel, effect: Effect, targetId: number): void {
  const aimedAt = (to: string): SeenEnemy[] => enemies.filter(({ id }) => to === 'all' || id === targetId);
  if (effect.kind === 'block') hero.block += effect.amount;
  if (effect.kind === 'status') {
    for (const { statuses } of effect.to === 'self' ? [hero] : aimedAt(effect.to)) {
      statuses[effect.status] = (statuses[effect.status] ?? 0) + effect.amount;
    }
  }
  if (effect.kind === 'damage') {
    for (const enemy of aimedAt(effect.to)) {
      const { blocked, through } = absorb(blowOn(content, enemy, effect.amount) * effect.times, enemy.block);
      enemy.block -= blocked;
      enemy.hp -= through;
    }
  }
}

/** The table after a card, worked out from what is printed on it. */
function imagineCard(content: Content, duel: SeenDuel, card: SeenCard, targetId: number): SeenDuel {
  const after = {
    energy: duel.energy - card.cost,
    hero: copyOf(duel.hero),
    enemies: duel.enemies.map(copyOf),
    hand: duel.hand.filter((other) => other !== card),
  };
  for (const effect of card.effects) imagineEffect(content, after, effect, targetId);
  return { ...after, enemies: after.enemies.filter(({ hp }) => hp > 0) };
}

function worthOfEndingTurn(content: Content, { hero, enemies }: SeenDuel, spirit: number): number {
  let worth = WORTH.thorns * (hero.statuses.thorns ?? 0);
  let incoming = 0;
  for (const { hp, intent, statuses } of enemies) {
    worth += WORTH.vulnerableTurn * Math.max(0, (statuses.vulnerable ?? 0) - 1) - hp - WORTH.enemyAlive;
    if (intent.kind === 'Attack') incoming += blowOn(content, hero, intent.value);
  }
  const { through } = absorb(incoming, hero.block);
  return worth - through * WORTH.spirit - (through >= spirit ? WORTH.death : 0);
}

function playable({ hand, energy }: SeenDuel): SeenCard[] {
  return hand.filter(({ cost }) => cost <= energy);
}

function search(content: Content, duel: SeenDuel, spirit: number): { worth: number; command: Command } {
  let best: ReturnType<typeof search> = {
    worth: worthOfEndingTurn(content, duel, spirit),
    command: { type: 'endTurn' },
  };
  for (const card of playable(duel)) {
    const isAimed = card.effects.some((effect) => 'to' in effect && effect.to === 'target');
    for (const { id: target } of isAimed ? duel.enemies : duel.enemies.slice(0, 1)) {
      const { worth } = search(content, imagineCard(content, duel, card, target), spirit);
      if (worth > best.worth) best = { worth, command: { type: 'playCard', uid: card.uid, target } };
    }
  }
  return best;
}

/** The first step of the best of all the ways to play out this turn. */
export function planTurn(content: Content, duel: SeenDuel, spirit: number): Command {
  return search(content, duel, spirit).command;
}

export function playAtRandom(rng: Rng, duel: SeenDuel): Command {
  const cards = playable(duel);
  if (cards.length === 0) return { type: 'endTurn' };
  return { type: 'playCard', uid: pick(rng, cards).uid };
}
