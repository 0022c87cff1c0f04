import { nth } from '../../../content/index.ts';
import type { Duel, Enemy, TableCard } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { dealTurnDamageToEnemy, dealTurnDamageToHero } from './damage.ts';
import { layOutDice } from './dice.ts';
import { resolveEffects } from './effects.ts';
import { faceAt } from './faces.ts';
import { enterPhase, intentOf, livingEnemies } from './fighters.ts';
import { freezeIfDue } from './freezing.ts';
import { carryOut } from './intents.ts';
import { discardHand, drawCards, openingPile } from './piles.ts';
import { decayStatuses } from './statuses.ts';

export function createDuel(
  core: Core,
  { kind, room }: Pick<Duel, 'kind' | 'room'>,
  enemies: Enemy[],
  deck: readonly TableCard[],
): Duel {
  return {
    kind,
    room,
    phase: 'opening',
    phaseTicks: 0,
    round: 0,
    energy: 0,
    hero: { block: 0, statuses: {}, givers: {} },
    enemies,
    targetId: nth(enemies, 1).id,
    toAct: [],
    drawPile: openingPile(core, deck),
    hand: [],
    discardPile: [],
    exhaustPile: [],
    powers: [],
    played: [],
    resolved: [],
    dice: [],
    roll: 0,
    keepsBlock: false,
    familiarsPlayed: 0,
    answered: 0,
    nextUid: deck.length,
  };
}

export function startTurn(core: Core, duel: Duel): void {
  const { energy, handSize } = core.stats;
  if (duel.round === 0) layOutDice(core, duel);
  if (!duel.keepsBlock) duel.hero.block = duel.round === 0 ? core.stats.openingBlock : 0;
  duel.keepsBlock = false;
  duel.round += 1;
  duel.energy = energy;
  duel.played = [];
  duel.resolved = [];
  enterPhase(duel, 'hero');
  core.emit({ type: 'turnStarted', round: duel.round });
  for (const enemy of duel.enemies) freezeIfDue(core, enemy);
  drawCards(core, duel, handSize);
}

export function endTurn(core: Core, duel: Duel): void {
  const held = duel.hand.filter((card) => faceAt(core.content, card).held.length > 0);
  discardHand(core, duel);
  dealTurnDamageToHero(core, duel);
  decayStatuses(core, duel.hero);
  for (const enemy of duel.enemies) enemy.block = 0;
  duel.toAct = livingEnemies(duel).map(({ id }) => id);
  enterPhase(duel, 'enemies');
  for (const card of held) {
    core.emit({ type: 'triggerFired', source: card.id });
    resolveEffects(core, faceAt(core.content, card).held, { source: card.id });
  }
  core.emit({ type: 'turnEnded' });
}

export function isLastTurn({ stats }: Core, { kind, round }: Duel): boolean {
  return kind === 'bell' && round >= stats.bellTurns;
}

/** Once all have acted, the hero's turn starts, unless the bell has given all of its own. */
export function letNextEnemyAct(core: Core, duel: Duel): void {
  const enemy = duel.enemies.find(({ id, hp }) => hp > 0 && duel.toAct.includes(id));
  if (!enemy) {
    if (isLastTurn(core, duel)) enterPhase(duel, 'over');
    else startTurn(core, duel);
    return;
  }
  duel.toAct = duel.toAct.filter((id) => id !== enemy.id);
  duel.phaseTicks = 0;
  dealTurnDamageToEnemy(core, duel, enemy);
  if (enemy.hp === 0) return;
  carryOut(core, duel, enemy, intentOf(enemy));
  enemy.intentIndex = (enemy.intentIndex + 1) % enemy.intents.length;
  // What the called have goes on to the pack, and wears off there.
  if (!enemy.called) decayStatuses(core, enemy);
}
