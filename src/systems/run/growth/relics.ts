/** How relics are drawn from their pools, and chosen after a boss. */
import { type CommandOf, noteFound, type Refusal } from '../../../entities/index.ts';
import { createRng, pickWeighted, type Rng } from '../../../rules/rng.ts';
import { perkOf } from '../../home/hero/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';
import { isUnlocked, withHearts } from './build.ts';
import { leanToward } from './techniqueOffers.ts';

function unheld(play: Play): string[] {
  if (perkOf(play, 'noRelics') > 0) return [];
  return play.content.relics.ids().filter((id) => !play.run.build.relics.includes(id));
}

/** That relic, if it is not held; or all that can still be found by chance. */
export function relicsLeft(play: Play, wanted?: string): string[] {
  return unheld(play).filter((id) =>
    wanted ? id === wanted : isUnlocked(play, id) && play.content.relics.get(id).rarity !== 'boss',
  );
}

function weightOf(play: Play, id: string): number {
  const { rarity, plans } = play.content.relics.get(id);
  return (rarity === 'boss' ? 1 : play.content.rules.relics.rarities[rarity].weight) * leanToward(play, plans);
}

/** So many different ones, by their rarities and the deck's plans. In the first act, the run's novelty comes first. */
export function drawRelics(play: Play, rng: Rng, count: number, pool = relicsLeft(play)): string[] {
  const drawn = pool.filter((id) => id === play.run.novelty && actOf(play).number === 1).slice(0, count);
  while (drawn.length < Math.min(count, pool.length)) {
    const left = pool.filter((id) => !drawn.includes(id));
    drawn.push(pickWeighted(rng, left, (id) => weightOf(play, id)));
  }
  return drawn;
}

/** That relic or a random one. Returns it; null if it is held already, or all are. */
export function gainRelic(play: Play, wanted?: string): string | null {
  const [relic] = drawRelics(play, play.run.rng.finds, 1, relicsLeft(play, wanted));
  if (relic === undefined) return null;
  withHearts(play, () => play.run.build.relics.push(relic));
  noteFound(play.world, relic);
  emit(play, 'relicGained', { relic });
  return relic;
}

export function offerBossRelics(play: Play): void {
  const { content, run, world } = play;
  const pool = unheld(play).filter((id) => isUnlocked(play, id) && content.relics.get(id).rarity === 'boss');
  const rng = createRng(run.seed, `boss relics ${actOf(play).number}`);
  run.relicOffer = drawRelics(play, rng, content.rules.relics.bossChoices, pool);
  for (const relic of run.relicOffer) noteFound(world, relic);
}

export function chooseRelic(play: Play, { index }: CommandOf<'chooseRelic'>): Refusal | null {
  const relic = index === null ? null : play.run.relicOffer[index];
  if (relic === undefined) return 'noSuchChoice';
  play.run.relicOffer = [];
  emit(play, 'relicChosen', { relic });
  if (relic !== null) gainRelic(play, relic);
  return null;
}

/** The offer waits behind the duel's own prize. */
export function announceBossRelics(play: Play): void {
  const { relicOffer } = play.run;
  if (relicOffer.length > 0) emit(play, 'relicsOffered', { relics: [...relicOffer] });
}
