import { modifier } from '../../../rules/attributes.ts';
import { ticks } from '../../../rules/units.ts';
import { emit, type Play, type Stage } from '../../sim.ts';
import { isAlive, loseSpirit } from './lives.ts';

/** Another dose starts the time again. Wisdom shortens it. */
export function afflict(stage: Stage, id: string): void {
  const { content, hero } = stage;
  const def = content.debuffs.get(id);
  const share = 1 - content.rules.hero.debuffSharePerWisModifier * modifier(hero.attributes.wis);
  const doses = Math.min(def.doses.length, (hero.debuffs.find((debuff) => debuff.id === id)?.doses ?? 0) + 1);
  const others = hero.debuffs.filter((debuff) => debuff.id !== id);
  hero.debuffs = [...others, { id, doses, ticks: 0, length: ticks(def.durationMs * share) }];
  emit(stage, 'debuffGained', { debuff: id, doses });
}

export function wearOffDebuffs(stage: Stage): void {
  const { hero } = stage;
  for (const debuff of hero.debuffs) {
    if (debuff.ticks++ < debuff.length) continue;
    hero.debuffs = hero.debuffs.filter((other) => other !== debuff);
    emit(stage, 'debuffEnded', { debuff: debuff.id });
  }
}

/** It takes no notice of invulnerability. */
export function bleed(play: Play): void {
  for (const { id, ticks: suffered } of play.hero.debuffs) {
    const { spiritPerSecond } = play.content.debuffs.get(id);
    const isDue = spiritPerSecond > 0 && suffered > 0 && suffered % ticks(1000) === 0;
    if (isDue && isAlive(play)) loseSpirit(play, spiritPerSecond, { kind: 'debuff', debuff: id });
  }
}
