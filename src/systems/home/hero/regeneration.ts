import { ticks } from '../../../rules/units.ts';
import { regained } from '../../../rules/vitals.ts';
import { isPastTimeLimit, type Stage } from '../../sim.ts';
import { hungerOf } from './hunger.ts';
import { healSpirit } from './lives.ts';
import { statsOf } from './stats.ts';

export interface Regeneration {
  spirit: number;
  mana: number;
  /** How often Spirit comes back. */
  everyMs: number;
  /** What keeps Spirit from coming back just now. */
  stoppedBy: 'combat' | 'weak' | 'debuff' | 'timeLimit' | null;
}

function obstacle(stage: Stage): Regeneration['stoppedBy'] {
  const { content, hero } = stage;
  if (hero.debuffs.some(({ id }) => content.debuffs.get(id).blocksRegeneration)) return 'debuff';
  if (hungerOf(content, hero) === 'weak') return 'weak';
  if (isPastTimeLimit(stage)) return 'timeLimit';
  const calmTicks = ticks(content.rules.hero.regeneration.afterCombatMs);
  return hero.foughtAtTick !== null && hero.ticks - hero.foughtAtTick < calmTicks ? 'combat' : null;
}

export function regenerationOf(stage: Stage): Regeneration {
  const { content, hero } = stage;
  const { regeneration: rules, hunger } = content.rules.hero;
  return {
    spirit: regained(hero.level, hero.attributes.con, rules.levelsPerPoint),
    mana: regained(hero.level, hero.attributes.wis, rules.levelsPerPoint, rules.manaShare),
    everyMs: rules.everyMs * (hungerOf(content, hero) === 'hungry' ? hunger.hungryBeats : 1),
    stoppedBy: obstacle(stage),
  };
}

export function liveOneTick({ hero }: Stage): void {
  hero.ticks += 1;
}

export function noteCombat({ hero }: Stage): void {
  hero.foughtAtTick = hero.ticks;
}

export function regenerate(stage: Stage): void {
  const { content, hero } = stage;
  if (hero.ticks % ticks(content.rules.hero.regeneration.everyMs) !== 0 || hero.spirit === 0) return;
  const { spirit, mana, everyMs, stoppedBy } = regenerationOf(stage);
  hero.mana = Math.min(statsOf(content, hero).maxMana, hero.mana + mana);
  if (stoppedBy === null && hero.ticks % ticks(everyMs) === 0) healSpirit(stage, spirit);
}
