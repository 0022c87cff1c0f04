import { nth } from '../../../content/index.ts';
import type { Monster, Swing } from '../../../entities/index.ts';
import { sideOf } from '../../../rules/geometry.ts';
import { ticks } from '../../../rules/units.ts';
import { invoke, isReadyFor } from '../../home/gear/index.ts';
import { armamentOf, perkOf } from '../../home/hero/index.ts';
import { heroMiddle, turnIfStill } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import { hasTarget, nearest } from '../combat/index.ts';
import { inLineOfFire, shot } from './bow.ts';
import { doubleSlash, inReach, slash } from './melee.ts';

/** What each style of attack does on each of its ticks. */
const STYLES: Record<Swing['style'], (play: Play, swing: Swing) => void> = { slash, doubleSlash, shot };

function begin(play: Play, style: Swing['style'], candidates: readonly Monster[]): void {
  const target = nearest(candidates, heroMiddle(play));
  if (!target) return;
  if (style === 'doubleSlash') invoke(play, 'double_slash');
  const { avatar } = play.place;
  const side = sideOf(avatar.body, target.body);
  avatar.swing = { style, ticks: 0, side, target: target.id, spoilt: false };
  turnIfStill(play, side);
  emit(play, 'swingStarted', { side, style });
}

function startSwing(play: Play): void {
  const { content, place } = play;
  if (!hasTarget(play)) return;
  const { weapon, outOfAmmo } = armamentOf(content, play.hero);
  if (outOfAmmo && !place.avatar.toldOutOfAmmo) emit(play, 'outOfAmmo', {});
  place.avatar.toldOutOfAmmo = outOfAmmo;
  if (weapon?.range) begin(play, 'shot', inLineOfFire(play, weapon.range));
  else if (isReadyFor(play, 'double_slash'))
    begin(play, 'doubleSlash', inReach(play, nth(content.abilities.double_slash.strikesMs, 1)));
  else begin(play, 'slash', inReach(play, content.rules.combat.melee.impactMs));
}

/** Passives and relics hasten it; a trait hastens only the actives. */
function intervalOf(play: Play): number {
  return ticks((play.content.rules.combat.attackIntervalMs * (100 - perkOf(play, 'cooldownPercent'))) / 100);
}

/** The weapon attacks by itself, and never slows the hero. */
export function attackWithWeapon(play: Play): void {
  const { avatar } = play.place;
  if (avatar.swing && ++avatar.swing.ticks >= intervalOf(play)) avatar.swing = null;
  if (perkOf(play, 'noWeapon') > 0) return;
  if (!avatar.swing) startSwing(play);
  else if (!avatar.swing.spoilt) STYLES[avatar.swing.style](play, avatar.swing);
}
