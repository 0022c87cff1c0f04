import type { Content, EffectOf } from '../../../content/index.ts';
import type { Echo } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { addStacks, multiplierOf, perStack, type StatusBearer, stacksOf } from '../../realtime/combat/index.ts';
import { ownerOf } from '../core/index.ts';
import type { EchoEffect } from './face.ts';
import type { EchoField } from './field.ts';
import { mostStacks } from './scale.ts';

/** One playing of a card. A status rides on the bolt or ring that the card has just sent, and draws no second one. */
interface EchoCast {
  card: string;
  target?: StatusBearer;
  hasRung?: boolean;
}

/** The nearest monster, but first the one with most of the status that is counted, or else one that takes more. */
export function aim(field: EchoField, counted?: string): StatusBearer | undefined {
  const { content } = field;
  return minBy(field.foesWithin(content.rules.echo.range), (foe) =>
    counted ? -stacksOf(foe, counted) : -multiplierOf(content, foe, 'takenMultiplier'),
  );
}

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

function countOf({ content, echo, hero }: EchoField, { per, status = '' }: EffectOf<'damage'>, foe: StatusBearer) {
  if (!per) return 1;
  if (per === 'block') return echo.roundBlock;
  if (per === 'cardsPlayed') return echo.played;
  if (per === 'round') return Math.min(echo.round, content.rules.echo.growthRounds);
  return stacksOf(per === 'heroStatus' ? hero : foe, status);
}

/** Each hit of a volley is aimed afresh, so none is wasted on the dead. */
function dealDamage(field: EchoField, effect: EffectOf<'damage'>, cast: EchoCast): void {
  const { content, hero } = field;
  const bonus = hero.statuses.reduce((sum, status) => sum + perStack(content, status, 'echoBonus'), 0);
  const counted = effect.per === 'monsterStatus' ? effect.status : undefined;
  const victims = {
    target: (hit: number) => bolt(field, cast, hit, counted),
    others: (hit: number) => leapsFrom(field, cast, hit),
    all: () => ring(field, cast, true),
  }[effect.to];
  for (let hit = 0; hit < effect.times; hit++) {
    for (const foe of victims(hit)) {
      const damage = Math.round(effect.amount * countOf(field, effect, foe)) + bonus;
      if (damage > 0) field.wound(foe, { card: cast.card, hit, damage, isRing: effect.to === 'all' });
    }
  }
}

function give(field: EchoField, { card }: EchoCast, status: string, wanted: number, foe?: StatusBearer): void {
  const { content, act } = field;
  const bearer = foe ?? field.hero;
  const stacks = Math.min(wanted, mostStacks(content, act, status) - stacksOf(bearer, status));
  if (stacks <= 0) return;
  addStacks(content, bearer, status, { by: ownerOf(content, card), echo: true, stacks });
  field.showStatus(card, status, stacks, foe);
}

function statusVictims(field: EchoField, to: EffectOf<'damage'>['to'], cast: EchoCast): StatusBearer[] {
  if (to === 'all') return ring(field, cast, false);
  if (to === 'others') return leapsFrom(field, cast, 0);
  const struck = field.foesWithin(field.content.rules.echo.range).filter((foe) => foe === cast.target);
  return struck.length > 0 ? struck : bolt(field, cast, 0);
}

function giveStatus(field: EchoField, { status, amount, to }: EffectOf<'status'>, cast: EchoCast): void {
  if (to !== 'self') for (const foe of statusVictims(field, to, cast)) give(field, cast, status, amount, foe);
  else if (field.echo.round <= field.content.rules.echo.growthRounds) give(field, cast, status, amount);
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

export function applyEchoEffect(field: EchoField, effect: EchoEffect, cast: EchoCast): void {
  const { content, echo } = field;
  const { beats, range } = content.rules.echo;
  const { amount } = effect;
  const { card } = cast;
  switch (effect.kind) {
    case 'damage':
      dealDamage(field, effect, cast);
      break;
    case 'block':
      gainBlock(field, amount, cast);
      break;
    case 'status':
      giveStatus(field, effect, cast);
      break;
    case 'multiply':
      for (const foe of field.foesWithin(range)) {
        give(field, cast, effect.status, Math.ceil(stacksOf(foe, effect.status) * (amount - 1)), foe);
      }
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
