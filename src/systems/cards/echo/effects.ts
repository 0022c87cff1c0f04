import type { Content, EffectOf } from '../../../content/index.ts';
import { type Echo, MOST_COUNTED } from '../../../entities/index.ts';
import { MS_PER_SECOND, px, ticks } from '../../../rules/units.ts';
import { countIn } from '../../conditions.ts';
import { addStacks, perStack, type StatusBearer, stacksOf } from '../../realtime/combat/index.ts';
import { explodes, ownerOf } from '../core/index.ts';
import { aim, type EchoCast, factsFor } from './aim.ts';
import type { EchoEffect } from './face.ts';
import type { EchoField } from './field.ts';
import { mostStacks } from './scale.ts';

function ring(field: EchoField, cast: EchoCast, isNew: boolean): StatusBearer[] {
  const { ringRadius } = field.content.rules.echo;
  if (isNew || !cast.hasRung) field.tell({ type: 'echoRing', card: cast.card, radius: px(ringRadius) });
  cast.hasRung = true;
  return field.foesWithin(ringRadius);
}

function leapsFrom(field: EchoField, cast: EchoCast, hit: number): StatusBearer[] {
  const { reach, most } = field.content.rules.echo.leap;
  const first = cast.target ?? aim(field);
  if (!first) return [];
  const others = field.foesWithin(reach, first).slice(0, most);
  for (const other of others) field.showBolt(cast.card, hit, other, first);
  return others;
}

function bolt(field: EchoField, cast: EchoCast, hit: number, counted?: string): StatusBearer[] {
  cast.target = aim(field, counted);
  if (!cast.target) return [];
  field.showBolt(cast.card, hit, cast.target);
  return [cast.target];
}

function amountOf(
  field: EchoField,
  effect: EffectOf<'damage' | 'block' | 'status'>,
  cast: EchoCast,
  foe?: StatusBearer,
) {
  const { amount, per, status } = effect;
  if (!per) return amount;
  const counted = foe ?? (per === 'monsterStatus' ? aim(field, status) : undefined);
  const count = countIn(factsFor(field, cast, counted), per, status);
  return Math.round(amount * (per === 'round' ? Math.min(count, field.content.rules.echo.growthRounds) : count));
}

function hitVictims(field: EchoField, effect: EffectOf<'damage'>, cast: EchoCast, hit: number): StatusBearer[] {
  if (effect.to === 'all') return ring(field, cast, true);
  if (effect.to === 'others') return leapsFrom(field, cast, hit);
  return bolt(field, cast, hit, effect.per === 'monsterStatus' ? effect.status : undefined);
}

/** Each hit of a volley is aimed afresh, so none is wasted on the dead. */
function dealDamage(field: EchoField, effect: EffectOf<'damage'>, cast: EchoCast): void {
  const { content, hero } = field;
  const bonus = hero.statuses.reduce((sum, status) => sum + perStack(content, status, 'echoBonus'), 0);
  for (let hit = 0; hit < effect.times; hit++) {
    for (const foe of hitVictims(field, effect, cast, hit)) {
      const damage = amountOf(field, effect, cast, foe) + bonus;
      if (damage > 0) field.wound(foe, { card: cast.card, hit, damage, isRing: effect.to === 'all' });
    }
  }
}

function give(field: EchoField, cast: EchoCast, status: string, wanted: number, foe?: StatusBearer): void {
  const { content, act } = field;
  const { card } = cast;
  const bearer = foe ?? field.hero;
  const stacks = Math.min(wanted, mostStacks(content, act, status) - stacksOf(bearer, status));
  if (stacks <= 0) return;
  addStacks(content, bearer, status, { by: ownerOf(content, card), echo: true, stacks });
  field.showStatus(card, status, stacks, foe);
  if (foe) cast.given = status;
}

function statusVictims(field: EchoField, to: EffectOf<'damage'>['to'], cast: EchoCast): StatusBearer[] {
  if (to === 'all') return ring(field, cast, false);
  if (to === 'others') return leapsFrom(field, cast, 0);
  const struck = field.foesWithin(field.content.rules.echo.range).filter((foe) => foe === cast.target);
  return struck.length > 0 ? struck : bolt(field, cast, 0);
}

function giveStatus(field: EchoField, effect: EffectOf<'status'>, cast: EchoCast): void {
  const { status, to } = effect;
  if (to !== 'self') {
    for (const foe of statusVictims(field, to, cast))
      give(field, cast, status, amountOf(field, effect, cast, foe), foe);
  } else if (field.echo.round <= field.content.rules.echo.growthRounds) {
    give(field, cast, status, amountOf(field, effect, cast));
  }
}

export function blockNeeded({ rules }: Content, { shieldsMade }: Echo): number {
  let needed = rules.echo.shield.block;
  for (let made = 0; made < shieldsMade; made++) needed *= rules.echo.shield.multiplier;
  return Math.ceil(needed);
}

/** While the hero has no room for a shield, the block waits at the brim. */
function gainBlock(field: EchoField, amount: number, { card }: EchoCast): void {
  const { content, echo } = field;
  echo.roundBlock += amount;
  echo.block += amount;
  while (echo.block >= blockNeeded(content, echo) && field.gainShield()) {
    echo.block -= blockNeeded(content, echo);
    echo.shieldsMade += 1;
    echo.shieldsHeld += 1;
  }
  const needed = blockNeeded(content, echo);
  echo.block = Math.min(echo.block, needed);
  field.tell({ type: 'echoBlock', card, amount, block: echo.block, needed });
}

function spread(field: EchoField, status: string, cast: EchoCast): void {
  cast.target ??= aim(field, status);
  const stacks = cast.target ? stacksOf(cast.target, status) : 0;
  for (const foe of stacks > 0 ? leapsFrom(field, cast, 0) : []) give(field, cast, status, stacks, foe);
}

/** As with the weapon's, one that explodes makes every active ready. */
function roll(field: EchoField, dice: number, cast: EchoCast): void {
  const { echo } = field;
  cast.roll = field.roll() + echo.dieBonus;
  for (let die = 1; die < dice; die++) cast.roll = Math.max(cast.roll, field.roll());
  echo.dieBonus = 0;
  field.tell({ type: 'echoRolled', card: cast.card, roll: cast.roll });
  if (!explodes(cast.roll)) return;
  field.readyActives();
  field.tell({ type: 'dieExploded', roll: cast.roll });
}

/** It is as if it had played for so much less. One that is faint counts as having just become so. */
export function renewEcho({ rules }: Content, echo: Echo, ms: number): void {
  echo.ageTicks = Math.max(0, Math.min(echo.ageTicks, ticks(rules.echo.faint.afterMs)) - ticks(ms));
}

export function applyEchoEffect(
  field: EchoField,
  effect: Exclude<EchoEffect, { kind: 'replay' }>,
  cast: EchoCast,
): void {
  const { content, echo } = field;
  const { beats, range } = content.rules.echo;
  const { amount } = effect;
  const { card } = cast;
  switch (effect.kind) {
    case 'damage':
      dealDamage(field, effect, cast);
      break;
    case 'block':
      gainBlock(field, amountOf(field, effect, cast), cast);
      break;
    case 'status':
      giveStatus(field, effect, cast);
      break;
    case 'multiply':
      for (const foe of field.foesWithin(range)) {
        give(field, cast, effect.status, Math.ceil(stacksOf(foe, effect.status) * (amount - 1)), foe);
      }
      break;
    case 'spread':
      spread(field, effect.status, cast);
      break;
    case 'clear': {
      const foe = cast.target ?? aim(field, effect.status);
      if (foe) foe.statuses = foe.statuses.filter(({ id }) => id !== effect.status);
      break;
    }
    case 'roll':
      roll(field, amount, cast);
      break;
    case 'loadDie':
      echo.dieBonus = Math.min(MOST_COUNTED, echo.dieBonus + amount);
      break;
    case 'fillBell':
      field.tell({ type: 'echoBell', card, percent: amount });
      break;
    case 'renewEcho':
      renewEcho(content, echo, amount * MS_PER_SECOND);
      break;
    case 'skip':
      echo.skips += amount;
      field.tell({ type: 'echoSkip', card, rests: amount });
      break;
    case 'haste':
      field.hasten(amount);
      field.tell({ type: 'echoHaste', card, ms: amount });
      break;
    case 'addCard':
      for (let copy = 0; copy < amount && echo.added.length < beats; copy++) echo.added.push(effect.card);
      field.tell({ type: 'echoAdded', card, added: effect.card, count: amount });
      break;
    default:
      effect satisfies never;
  }
}
