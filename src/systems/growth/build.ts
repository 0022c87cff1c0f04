import { nth, WEAPON } from '../../content/index.ts';
import type { Build } from '../../entities/index.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { healQuarters } from '../hero/index.ts';
import type { Play } from '../sim.ts';

/** 0 for a card that is not held. */
export function heldLevel(build: Build, card: string): number {
  if (card === WEAPON) return build.weaponLevel;
  return [...build.actives, ...build.passives].find(({ id }) => id === card)?.level ?? 0;
}

/** A new heart comes full. */
function fitHearts(play: Play): void {
  const { content, run } = play;
  const { start, max } = content.rules.combat.hearts;
  const extra = run.build.passives.map(({ id, level }) => nth(content.passives.get(id).levels, level).stats.hearts);
  const maxQuarters = Math.min(max, start + extra.reduce((sum, hearts) => sum + hearts, 0)) * QUARTERS_PER_HEART;
  const gained = maxQuarters - run.maxQuarters;
  run.maxQuarters = maxQuarters;
  healQuarters(play, gained);
}

/** Takes a card at that level, or raises the held one to it. */
export function holdCard(play: Play, id: string, level: number): void {
  const { build } = play.run;
  const held = [...build.actives, ...build.passives].find((card) => card.id === id);
  if (id === WEAPON) build.weaponLevel = level;
  else if (held) held.level = level;
  else if (play.content.passives.has(id)) build.passives.push({ id, level });
  else build.actives.push({ id, level, cooldownTicks: 0, activeTicks: 0, recentHits: [] });
  fitHearts(play);
}
