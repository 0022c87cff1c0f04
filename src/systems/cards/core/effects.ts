import { type Counted, type DuelEffect, type Effect, type EffectOf, needsDuel } from '../../../content/index.ts';
import { type Duel, type Enemy, type Fighter, MOST_COUNTED, type TableCard } from '../../../entities/index.ts';
import { chargeAfter } from '../../../rules/bell.ts';
import { countIn, type Facts, holds } from '../../conditions.ts';
import { isAlive, restoreSpirit } from '../../home/hero/index.ts';
import { markEnemy } from './binding.ts';
import type { Cast, Core } from './core.ts';
import { attackEnemy, damageEnemy, meetDoom } from './damage.ts';
import { explodes, loadDie, roll } from './dice.ts';
import { faceAt } from './faces.ts';
import { factsOf } from './facts.ts';
import { callFamiliar, spendFamiliar } from './familiars.ts';
import { enemyOf, gainBlock, livingEnemy } from './fighters.ts';
import { freezeIfDue } from './freezing.ts';
import { playInOrder } from './inOrder.ts';
import { addCard, drawCards, exhaustFromHand } from './piles.ts';
import { clearStatus, gainStatus, MOST_STACKS } from './statuses.ts';

/** About that victim, or else about the target, even if these effects have banished it. */
function factsFor(core: Core, { source, target, facts }: Cast, victim?: Enemy): Facts {
  const known = factsOf(core, facts, victim ?? enemyOf(core.run.duel, target));
  known.inEcho = core.stats.echo.some(({ id }) => id === source);
  return known;
}

function amountOf(core: Core, effect: { amount: number; per?: Counted; status?: string }, cast: Cast, victim?: Enemy) {
  const { amount, per, status } = effect;
  return per ? Math.min(MOST_STACKS, amount * countIn(factsFor(core, cast, victim), per, status)) : amount;
}

function victims(duel: Duel, { target }: Cast, to: EffectOf<'damage'>['to']): Enemy[] {
  return duel.enemies.filter(({ id, hp }) => hp > 0 && (to === 'all' || (id === target) === (to === 'target')));
}

function dealDamage(core: Core, duel: Duel, effect: EffectOf<'damage'>, cast: Cast): void {
  for (let hit = 0; hit < effect.times; hit++) {
    for (const enemy of victims(duel, cast, effect.to)) {
      const damage = amountOf(core, effect, cast, enemy);
      if (effect.per && damage === 0 && effect.to !== 'target') continue;
      if (cast.isAttack) attackEnemy(core, duel, enemy, damage, cast.source);
      else damageEnemy(core, duel, enemy, { damage, source: cast.source });
    }
  }
}

function give(core: Core, duel: Duel, status: string, to: Enemy[], source: string, stacksFor: (to: Enemy) => number) {
  const gifts = to.map((enemy) => [enemy, stacksFor(enemy)] as const).filter(([, stacks]) => stacks > 0);
  for (const [enemy, stacks] of gifts) gainStatus(core, enemy, status, stacks, source);
  if (gifts.length > 0) core.emit({ type: 'statusGiven', status, source });
  for (const [enemy] of gifts) {
    meetDoom(core, duel, enemy);
    freezeIfDue(core, enemy);
  }
}

function changeStatus(core: Core, duel: Duel, effect: EffectOf<'status' | 'multiply' | 'spread'>, cast: Cast): void {
  const { status } = effect;
  const aimedAt = victims(duel, cast, 'target');
  const held = aimedAt[0]?.statuses[status] ?? 0;
  if (effect.kind === 'multiply') give(core, duel, status, aimedAt, cast.source, () => held * (effect.amount - 1));
  else if (effect.kind === 'spread') give(core, duel, status, victims(duel, cast, 'others'), cast.source, () => held);
  else if (effect.to === 'self') gainStatus(core, duel.hero, status, amountOf(core, effect, cast), cast.source);
  else give(core, duel, status, victims(duel, cast, effect.to), cast.source, (to) => amountOf(core, effect, cast, to));
}

function clear(fighters: Fighter[], status?: string): void {
  for (const fighter of fighters) {
    if (status) clearStatus(fighter, status);
    else fighter.block = 0;
  }
}

/** What is played again plays nothing again itself, so this ends. */
function playAgain(core: Core, duel: Duel, cards: readonly TableCard[], { target }: Cast): void {
  for (const card of cards) {
    const { effects, type } = faceAt(core.content, card);
    const own = effects.filter(({ kind }) => kind !== 'replay' && kind !== 'playEcho');
    if (own.length === 0 || duel.phase === 'won') continue;
    core.emit({ type: 'cardReplayed', card: card.id, target: livingEnemy(duel, target)?.id ?? duel.targetId });
    resolveEffects(core, own, { source: card.id, target, isAttack: type === 'Attack' });
  }
}

function applyInDuel(core: Core, duel: Duel, effect: DuelEffect, cast: Cast): void {
  const { amount } = effect;
  switch (effect.kind) {
    case 'damage':
      dealDamage(core, duel, effect, cast);
      break;
    case 'block': {
      const block = Math.min(amountOf(core, effect, cast), MOST_STACKS - duel.hero.block);
      if (block > 0) gainBlock(core, duel.hero, block);
      break;
    }
    case 'status':
    case 'multiply':
    case 'spread':
      changeStatus(core, duel, effect, cast);
      break;
    case 'clear':
      clear(effect.to === 'self' ? [duel.hero] : victims(duel, cast, effect.to), effect.status);
      break;
    case 'keepBlock':
      duel.keepsBlock = true;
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
    case 'exhaust':
      exhaustFromHand(core, duel, duel.hand.slice(0, amount));
      break;
    case 'replay':
      playAgain(core, duel, duel.resolved.slice(-amount).reverse(), cast);
      break;
    case 'playEcho':
      playAgain(core, duel, core.stats.echo.slice(0, amount), cast);
      break;
    case 'mark':
      for (const enemy of victims(duel, cast, 'target')) markEnemy(core, duel, enemy, amount);
      break;
    case 'callFamiliar':
    case 'spendFamiliar':
      for (let time = 0; time < amount; time++)
        (effect.kind === 'callFamiliar' ? callFamiliar : spendFamiliar)(core, duel);
      break;
    case 'roll':
      roll(core, duel, amount, cast.source);
      break;
    case 'loadDie':
      loadDie(core, duel, amount);
      break;
    default:
      effect satisfies never;
  }
}

function chargeBell(core: Core, percent: number): void {
  const { bell } = core.run;
  const before = bell.charge;
  bell.charge = chargeAfter(before, percent / 100);
  if (bell.charge !== before) core.emit({ type: 'bellCharged', percent, fills: bell.charge === 1 });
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
  else if (effect.kind === 'fillBell') chargeBell(core, effect.amount);
  else if (effect.kind === 'emptyBell') chargeBell(core, -100);
  else if (effect.kind === 'later') putOff(core, effect, cast);
  else core.applyOuter(effect, cast);
}

/** In order, all at one target. They stop if the hero falls. */
export function resolveEffects(core: Core, effects: readonly Effect[], aimed: Cast): void {
  const { duel } = core.run;
  const { source, isAttack, card, facts } = aimed;
  const target = duel && (livingEnemy(duel, aimed.target)?.id ?? duel.targetId);
  const cast = { source, target, isAttack, card, facts };
  playInOrder(
    effects,
    (when) => holds(when, factsFor(core, cast)),
    (effect) => {
      if (!isAlive(core)) return false;
      applyEffect(core, effect, cast);
      return effect.kind === 'roll' && explodes(core.run.duel?.roll ?? 0);
    },
  );
}
