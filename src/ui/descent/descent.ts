import { hasCleared } from '../../content/index.ts';
import type { Place, Run } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { bossAhead, leftUntilBoss, nextAct, type Seen } from '../../systems/queries/index.ts';

/** A descent in progress. */
export interface Descent extends Seen {
  run: Run;
  place: Place;
}

export function descentOf({ content, world }: Seen): Descent | null {
  const { run, place } = world;
  return run?.kind === 'descent' && !run.ending && place ? { content, world, run, place } : null;
}

/** An act goes by its region's name. */
export function namesOf({ t }: Language, { region, boss }: { region: string; boss: string }) {
  return { act: t(`region.${region}`), boss: t(`monster.${boss}`) };
}

export function namesHere(language: Language, { content, run, place }: Pick<Descent, 'content' | 'run' | 'place'>) {
  return namesOf(language, { region: place.map.region, boss: bossAhead({ content, run }) });
}

export function hasChoiceBelow(descent: Descent): boolean {
  return (nextAct(descent)?.regions.length ?? 0) > 1;
}

/** Those of the act that the stair leads to. Where there is a choice, all its regions are named. */
export function namesBelow(language: Language, descent: Descent) {
  const next = nextAct(descent);
  if (!next) return namesHere(language, descent);
  const act = next.regions.map((region) => language.t(`region.${region}`)).join(' / ');
  return { ...namesOf(language, next), act };
}

/** What going home now would leave undone; `last` once the last boss is beaten, or `door` if a closed act is open beyond it. */
export function leftBehind({ content, place, run }: Descent): 'boss' | 'stair' | 'door' | 'last' | null {
  const isCleared = hasCleared(content, run);
  if (place.fixtures.some(({ kind }) => kind === 'stair')) return isCleared ? 'door' : 'stair';
  const isWaiting = run.bossesBeaten < content.acts.get(run.act).number;
  if (isWaiting && place.map.rooms.some(({ kind }) => kind === 'boss')) return 'boss';
  return isCleared ? 'last' : null;
}

/** What it takes to open the boss's door. */
export function sealText({ t }: Language, descent: Descent): string {
  const by = descent.content.features.roomEncounters.enabled ? 'rooms' : 'kills';
  return t(`descent.seal.${by}`, { count: leftUntilBoss(descent) });
}
