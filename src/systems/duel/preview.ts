import { createCaches, type Play } from '../sim.ts';
import { playCard } from './commands.ts';
import { attackOn, intentOf, livingEnemies } from './fighters.ts';

export interface CardPreview {
  enemies: { id: number; hpLost: number; blockLost: number; dies: boolean }[];
  blockGained: number;
}

/** Plays the card for real in a copy of the duel, so that a preview cannot disagree with the result. */
export function tryCard(play: Play, uid: number, target: number): CardPreview | null {
  const copy = structuredClone({ run: play.run, hero: play.hero, monsters: play.place.monsters });
  const place = { ...play.place, monsters: copy.monsters };
  const trial = { ...play, run: copy.run, hero: copy.hero, place, caches: createCaches(), events: [] };
  const [before, after] = [play.run.duel, copy.run.duel];
  if (!before || !after || playCard(trial, { type: 'playCard', uid, target }) !== null) return null;
  const enemies = before.enemies.flatMap((was, index) => {
    const { hp, block } = after.enemies[index] ?? was;
    const change = { id: was.id, hpLost: was.hp - hp, blockLost: was.block - block, dies: hp === 0 };
    return change.hpLost > 0 || change.blockLost > 0 ? change : [];
  });
  return { enemies, blockGained: after.hero.block - before.hero.block };
}

/** The Spirit that the enemies yet to act will take, after block. */
export function spiritAtRisk(play: Play): number {
  const { duel } = play.run;
  if (!duel) return 0;
  const attacks = livingEnemies(duel)
    .filter(({ id }) => duel.phase !== 'enemies' || duel.toAct.includes(id))
    .map(intentOf)
    .filter(({ kind }) => kind === 'Attack');
  return Math.max(0, attacks.reduce((sum, { value }) => sum + attackOn(play, duel.hero, value), 0) - duel.hero.block);
}
