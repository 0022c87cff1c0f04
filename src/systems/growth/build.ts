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

function heartsFromCards({ content, run }: Play): number {
  const hearts = run.build.passives.map(({ id, level }) => nth(content.passives.get(id).levels, level).stats.hearts);
  return hearts.reduce((sum, more) => sum + more, 0);
}

/** A new heart comes full. */
function gainHearts(play: Play, hearts: number): void {
  const { content, run } = play;
  const gained = Math.min(
    hearts * QUARTERS_PER_HEART,
    content.rules.combat.hearts.max * QUARTERS_PER_HEART - run.maxQuarters,
  );
  if (gained <= 0) return;
  run.maxQuarters += gained;
  healQuarters(play, gained);
}

/** Takes a card at that level, or raises the held one to it. */
export function holdCard(play: Play, id: string, level: number): void {
  const { build } = play.run;
  const heartsBefore = heartsFromCards(play);
  const held = [...build.actives, ...build.passives].find((card) => card.id === id);
  if (id === WEAPON) build.weaponLevel = level;
  else if (held) held.level = level;
  else if (play.content.passives.has(id)) build.passives.push({ id, level });
  else build.actives.push({ id, level, cooldownTicks: 0, activeTicks: 0, recentHits: [] });
  gainHearts(play, heartsFromCards(play) - heartsBefore);
}
