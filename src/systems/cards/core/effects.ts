import { type DuelEffect, type Effect, type EffectOf, needsDuel } from '../../../content/index.ts';
import { type Duel, type Enemy, MOST_COUNTED } from '../../../entities/index.ts';
import { isAlive, restoreSpirit } from '../../home/hero/index.ts';
import type { Cast, Core } from './core.ts';
import { attackEnemy, damageEnemy } from './damage.ts';
import { gainBlock, livingEnemy } from './fighters.ts';
import { addCard, drawCards } from './piles.ts';
import { gainStatus } from './statuses.ts';

function countOf(duel: Duel, { per, status = '' }: EffectOf<'damage'>, victim: Enemy): number {
  if (!per) return 1;
  if (per === 'block') return duel.hero.block;
  if (per === 'cardsPlayed') return duel.played.length;
  if (per === 'round') return duel.round;
  return (per === 'heroStatus' ? duel.hero : victim).statuses[status] ?? 0;
}

function victims(duel: Duel, { target }: Cast, to: EffectOf<'damage'>['to']): Enemy[] {
  return duel.enemies.filter(({ id, hp }) => hp > 0 && (to === 'all' || (id === target) === (to === 'target')));
}

function dealDamage(core: Core, duel: Duel, effect: EffectOf<'damage'>, cast: Cast): void {
  for (let hit = 0; hit < effect.times; hit++) {
    for (const enemy of victims(duel, cast, effect.to)) {
      const damage = effect.amount * countOf(duel, effect, enemy);
      if (cast.isAttack) attackEnemy(core, duel, enemy, damage, cast.source);
      else damageEnemy(core, duel, enemy, { damage, source: cast.source });
    }
  }
}

function applyInDuel(core: Core, duel: Duel, effect: DuelEffect, cast: Cast): void {
  const { amount } = effect;
  switch (effect.kind) {
    case 'damage':
      dealDamage(core, duel, effect, cast);
      break;
    case 'block':
      gainBlock(core, duel.hero, amount);
      break;
    case 'status':
      for (const fighter of effect.to === 'self' ? [duel.hero] : victims(duel, cast, effect.to)) {
        gainStatus(core, fighter, effect.status, amount, cast.source);
      }
      break;
    case 'multiply':
      for (const enemy of victims(duel, cast, 'target')) {
        gainStatus(core, enemy, effect.status, (enemy.statuses[effect.status] ?? 0) * (amount - 1), cast.source);
      }
      break;
    case 'draw':
      drawCards(core, duel, amount);
      break;
    case 'energy':
      duel.energy = Math.min(MOST_COUNTED, duel.energy + amount);
      core.emit({ type: 'energyGained', amount });
      break;
    case 'addCard':
      for (let copy = 0; copy < amount; copy++) addCard(core, duel, effect.card);
      break;
    default:
      effect satisfies never;
  }
}

/** A price never takes the last. */
function paySpirit(core: Core, price: number): void {
  const spirit = Math.min(price, core.hero.spirit - 1);
  core.hero.spirit -= spirit;
  core.emit({ type: 'lifePaid', spirit, quarters: 0 });
}

function putOff({ run }: Core, { at, effects, most }: EffectOf<'later'>, { source, target = null }: Cast): void {
  const waiting = run.pending.filter((each) => each.source === source).length;
  if (most === undefined || waiting < most) run.pending.push({ at, source, effects, target });
}

function applyEffect(core: Core, effect: Effect, cast: Cast): void {
  const { duel } = core.run;
  if (needsDuel(effect)) {
    if (duel) applyInDuel(core, duel, effect, cast);
  } else if (effect.kind === 'heal' || effect.kind === 'healPercent') {
    const { maxSpirit } = core.stats;
    restoreSpirit(
      core,
      effect.kind === 'heal' ? effect.amount : Math.ceil((maxSpirit * effect.amount) / 100),
      maxSpirit,
    );
  } else if (effect.kind === 'loseSpirit') paySpirit(core, effect.amount);
  else if (effect.kind === 'later') putOff(core, effect, cast);
  else core.applyOuter(effect, cast);
}

/** In order, all at one target. They stop if the hero falls. */
export function resolveEffects(core: Core, effects: readonly Effect[], { source, target, isAttack, card }: Cast): void {
  const { duel } = core.run;
  const cast = { source, target: duel && (livingEnemy(duel, target)?.id ?? duel.targetId), isAttack, card };
  for (const effect of effects) if (isAlive(core)) applyEffect(core, effect, cast);
}
