import { type Content, nth } from '../../content/index.ts';
import type { Place, Run } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { leftUntilBoss, type Seen } from '../../systems/queries/index.ts';

/** A descent in progress. */
export interface Descent extends Seen {
  run: Run;
  place: Place;
}

export function descentOf({ content, world }: Seen): Descent | null {
  const { run, place } = world;
  return run?.kind === 'descent' && !run.ending && place ? { content, world, run, place } : null;
}

/** An act's name and its boss's, by the act's number. */
export function namesOf({ t }: Language, { acts }: Content, act: number): { act: string; boss: string } {
  const { id, boss } = nth(acts, act);
  return { act: t(`act.${id}`), boss: t(`monster.${boss}`) };
}

/** What going home now would leave undone; `last` once the last boss is beaten. */
export function leftBehind({ content, place, run }: Descent): 'boss' | 'stair' | 'last' | null {
  if (run.bossesBeaten === content.acts.length) return 'last';
  if (place.fixtures.some(({ kind }) => kind === 'stair')) return 'stair';
  return run.bossesBeaten < run.act && place.map.rooms.some(({ kind }) => kind === 'boss') ? 'boss' : null;
}

/** What it takes to open the boss's door. */
export function sealText({ t }: Language, descent: Descent): string {
  const by = descent.content.features.roomEncounters.enabled ? 'rooms' : 'kills';
  return t(`descent.seal.${by}`, { count: leftUntilBoss(descent) });
}
