import { maxLevelOf, nth, WEAPON } from '../../content/index.ts';
import { type Build, CHEST, type EventOf } from '../../entities/index.ts';
import { pick } from '../../rules/rng.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { healQuarters, perkOf } from '../hero/index.ts';
import { emit, type Play, type Stage } from '../sim.ts';

/** 0 for a card that is not held. */
export function heldLevel(build: Build, card: string): number {
  if (card === WEAPON) return build.weaponLevel;
  return [...build.actives, ...build.passives].find(({ id }) => id === card)?.level ?? 0;
}

export function startingHearts(stage: Pick<Stage, 'content' | 'hero'>): number {
  return stage.content.rules.combat.hearts.start + perkOf(stage, 'hearts');
}

function heartsFromCards({ content, run }: Play): number {
  const hearts = run.build.passives.map(({ id, level }) => nth(content.passives.get(id).levels, level).stats.hearts);
  return hearts.reduce((sum, more) => sum + more, 0);
}

/** A new heart comes full. */
export function gainHearts(play: Play, hearts: number): void {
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

/** A chest raises one held card that can still grow. */
export function raiseFromChest(play: Play, { look }: EventOf<'boxOpened'>): void {
  const { build, rng } = play.run;
  const held = [WEAPON, ...[...build.actives, ...build.passives].map(({ id }) => id)];
  const growable = held.filter((card) => heldLevel(build, card) < maxLevelOf(play.content, card));
  if (look !== CHEST || growable.length === 0) return;
  const card = pick(rng.offers, growable);
  const level = heldLevel(build, card) + 1;
  emit(play, 'cardRaised', { card, level });
  holdCard(play, card, level);
}
