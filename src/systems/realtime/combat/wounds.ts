import { hasTrait, WEAPON } from '../../../content/index.ts';
import { enterState, type Giver, type Monster, tallyDamage } from '../../../entities/index.ts';
import { type Point, sideOf } from '../../../rules/geometry.ts';
import { roundByChance } from '../../../rules/rng.ts';
import { px, ticks } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';
import { exposureOf } from './exposure.ts';
import { heldStatus, multiplierOf, setAlight } from './statuses.ts';
import { forgetTarget, gapTo, monsterMiddle, targetsNear } from './targets.ts';

/** What comes from higher than this goes over a shield. */
const SHIELD_HEIGHT_SHARE = 0.6;

export interface Wound {
  damage: number;
  /** `weapon`, `arrow`, `trait`, `monster`, a card, a relic or a status. */
  by: string;
  /** Who share it in the tally, if not `by`. */
  givers?: readonly Pick<Giver, 'by' | 'stacks'>[];
  echo?: boolean;
  /** The monster's statuses do not change it. */
  exact?: boolean;
  /** Where it comes from, if not from the hero's feet. */
  from?: Point;
  /** From underfoot, overhead or all round. */
  pastShield?: boolean;
  /** A steady harm, such as standing in fire, which is no hit and staggers nothing. */
  steady?: boolean;
  burns?: boolean;
  numberDelayMs?: number;
  lootDelayTicks?: number;
  /** In tiles a second. A push moves even a monster that cannot be staggered yet. */
  push?: number;
}

export function killMonster(play: Play, monster: Monster, lootDelayTicks = 0): void {
  monster.health = 0;
  monster.attack = null;
  monster.leap = null;
  monster.statuses = [];
  enterState(monster, 'dead');
  forgetTarget(play, monster);
  emit(play, 'monsterDied', { id: monster.id, monster: monster.kind, lootDelayTicks, ...monsterMiddle(monster) });
}

function stagger({ content }: Play, monster: Monster): void {
  const { staggerMs, staggerImmunityMs } = content.rules.monsters;
  monster.attack = null;
  monster.staggerImmuneTicks = ticks(staggerMs + staggerImmunityMs);
  enterState(monster, 'hit');
}

function isShieldedFrom({ content }: Play, monster: Monster, from: Point): boolean {
  const isOpen = monster.state === 'hit' || monster.attack?.phase === 'recover';
  if (isOpen || !content.monsters.get(monster.kind).shield) return false;
  return (
    sideOf(monster.body, from) === monster.facing && from.y > monster.body.y - monster.size.h * SHIELD_HEIGHT_SHARE
  );
}

function ownerOfWound({ by }: Wound): string {
  return by === 'arrow' ? WEAPON : by;
}

function tally({ run }: Play, wound: Wound, lost: number): void {
  const { givers = [], echo } = wound;
  const mode = echo ? 'echo' : 'fight';
  const whole = givers.reduce((sum, { stacks }) => sum + stacks, 0);
  if (whole === 0) tallyDamage(run, ownerOfWound(wound), mode, lost);
  else for (const { by, stacks } of givers) tallyDamage(run, by, mode, (lost * stacks) / whole);
}

/** A share of a hit goes on to the nearest others that have the same status, and no further. */
function leapFrom(play: Play, struck: Monster, whole: number, echo: boolean): void {
  const { reach, most } = play.content.rules.echo.leap;
  for (const { id, givers } of struck.statuses) {
    const damage = Math.floor(whole * (play.content.statuses.get(id).fight?.leapShare ?? 0));
    if (damage === 0) continue;
    const { x, y } = monsterMiddle(struck);
    const others = targetsNear(play, x, y, px(reach)).filter((other) => other !== struck && heldStatus(other, id));
    for (const other of others.sort((a, b) => gapTo(a, x, y) - gapTo(b, x, y)).slice(0, most)) {
      emit(play, 'hitLeapt', { status: id, from: { x, y }, to: monsterMiddle(other) });
      woundMonster(play, other, { damage, by: id, givers, echo, exact: true, pastShield: true, steady: true });
    }
  }
}

export function woundMonster(play: Play, monster: Monster, wound: Wound): void {
  // A leap from another may have killed it since it was aimed at.
  if (monster.state === 'dead') return;
  const { by, echo = false, numberDelayMs = 0, push, from = play.place.avatar.body } = wound;
  monster.provoked = true;
  if (!wound.pastShield && isShieldedFrom(play, monster, from)) {
    emit(play, 'monsterBlocked', { id: monster.id, ...monsterMiddle(monster) });
    return;
  }
  const multiplier = wound.exact
    ? 1
    : multiplierOf(play.content, monster, 'takenMultiplier') * exposureOf(play, monster);
  const damage = roundByChance(play.run.rng.combat, wound.damage * multiplier);
  if (by !== 'monster') tally(play, wound, Math.min(damage, monster.health));
  monster.health = Math.max(0, monster.health - damage);
  if (wound.burns) setAlight(play.content, monster, ownerOfWound(wound));
  monster.hurtAtTick = play.world.tick;
  const { x, y } = monsterMiddle(monster);
  emit(play, 'monsterHurt', {
    id: monster.id,
    monster: monster.kind,
    damage,
    by,
    echo,
    numberDelayMs,
    x,
    y,
  });
  if (!wound.exact && monster.statuses.length > 0) leapFrom(play, monster, damage, echo);
  if (monster.health === 0) {
    // A boss does not die with its body.
    if (!play.content.bosses.has(monster.kind)) killMonster(play, monster, wound.lootDelayTicks);
    return;
  }
  if (hasTrait(play.content, monster.kind, 'neverStaggered')) return;
  // A blow that is already on its way lands where it was shown, and a hit does not cut a stun short.
  if (wound.steady || monster.attack?.phase === 'strike' || monster.attack?.stunTicks) return;
  const staggers = monster.staggerImmuneTicks === 0;
  if (!staggers && push === undefined) return;
  if (staggers) stagger(play, monster);
  else {
    monster.attack = null;
    if (monster.state === 'attack') enterState(monster, 'idle');
  }
  monster.leap = null;
  const speed = px(push ?? play.content.rules.monsters.knockback.speed);
  monster.knockback = sideOf(play.place.avatar.body, monster.body) * speed;
}
