import type { Content } from '../../../content/index.ts';
import type { EventFields, EventOf, Hero } from '../../../entities/index.ts';
import { rollDie } from '../../../rules/dice.ts';
import { afterDeath, killXp, xpForLevel } from '../../../rules/experience.ts';
import { levelHp } from '../../../rules/vitals.ts';
import { emit, type Play } from '../../sim.ts';
import { startingHp } from './create.ts';
import { callingOf } from './perks.ts';
import { trimToMaximums } from './stats.ts';

function rollLevelHp(content: Content, hero: Hero): { roll: number; hp: number } {
  const { hitDie } = callingOf({ content, hero });
  const roll = rollDie(hero.rng, hitDie);
  return { roll, hp: levelHp(roll, hitDie, hero.attributes.con) };
}

/** Returns the levels that it brings. */
export function grantXp(content: Content, hero: Hero, amount: number): EventFields['levelGained'][] {
  const gained = [];
  hero.xp += amount;
  while (hero.xp >= xpForLevel(hero.level + 1, content.rules.hero.levels)) {
    const { roll, hp: rolled } = rollLevelHp(content, hero);
    // A frail hero's roll can come to less than nothing.
    const hp = Math.max(1 - hero.maxHp, rolled);
    hero.level += 1;
    hero.maxHp += hp;
    if (hero.spirit > 0) hero.spirit += Math.max(0, hp);
    gained.push({ level: hero.level, roll, hp });
  }
  if (gained.length > 0) trimToMaximums(content, hero);
  return gained;
}

/** Returns what it has cost. */
export function applyDeathPenalty(content: Content, hero: Hero): EventFields['deathPenalty'] {
  const { level, xp, maxHp } = hero;
  Object.assign(hero, afterDeath(hero, content.rules.hero.levels));
  if (hero.level < level) hero.maxHp = Math.max(startingHp(content, hero), maxHp - rollLevelHp(content, hero).hp);
  trimToMaximums(content, hero);
  return { xp: xp - hero.xp, levels: level - hero.level, hp: maxHp - hero.maxHp };
}

export function earnKillXp(play: Play, { id, monster: kind }: EventOf<'monsterDied'>): void {
  const { content, hero, place, run } = play;
  const def = content.monsters.get(kind);
  const { level } = place.monsters.find((monster) => monster.id === id) ?? def;
  const amount = killXp(level, def.guard, content.rules.monsters.killXp);
  run.xp.gained += amount;
  emit(play, 'xpGained', { amount });
  for (const gain of grantXp(content, hero, amount)) emit(play, 'levelGained', gain);
}

export function payForDeath(play: Play): void {
  const { hero, run } = play;
  const penalty = applyDeathPenalty(play.content, hero);
  run.xp.lost += penalty.xp;
  run.xp.levelsLost += penalty.levels;
  hero.debuffs = [];
  emit(play, 'deathPenalty', penalty);
}
