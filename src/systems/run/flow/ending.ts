import { type Content, type FirstService, nth } from '../../../content/index.ts';
import {
  type Cause,
  currentHero,
  type EventOf,
  type Outcome,
  type Refusal,
  type Run,
  type World,
} from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { announceLostDuel } from '../../cards/duel/index.ts';
import { payForDeath, refill, talismanIn } from '../../home/hero/index.ts';
import { arriveAt, arriveOnFoot } from '../../place/overworld/index.ts';
import { emit, type Play, type Sim } from '../../sim.ts';
import { vowPercent } from './vows.ts';

/** The carried credits that a death leaves. Those brought into a closed act were won with the descent, and are safe. */
export function keptOnDeath({ acts, rules }: Content, run: Pick<Run, 'act' | 'credits' | 'creditsBeforeAct'>): number {
  const safe = acts.get(run.act).closed ? Math.min(run.credits, run.creditsBeforeAct) : 0;
  return safe + Math.floor((run.credits - safe) / rules.run.deathKeepsOneIn);
}

export function openNextNight(play: Play): void {
  const { home } = play.world;
  const night = play.run.night + 1;
  if (night <= home.nightsOpen || night > play.content.nights.length) return;
  home.nightsOpen = night;
  emit(play, 'nightOpened', { night });
}

/** Banks what the hero gets to keep, and shows the result: over the village, unless the hero is a guest. */
export function endRun(play: Play, end: Outcome, cause: Cause | null, arrival: FirstService | 'onFoot'): void {
  const { content, hero, run } = play;
  const { home } = play.world;
  const { clearedMultiplier, resultMs } = content.rules.run;
  const outcome = content.acts.get(run.act).closed ? 'cleared' : end;
  const kept = end === 'died' ? keptOnDeath(content, run) : run.credits;
  const pay = kept * nth(content.nights, run.night).bankMultiplier * (outcome === 'cleared' ? clearedMultiplier : 1);
  const banked = Math.floor((pay * (100 + vowPercent(content, run.build.vows))) / 100);
  if (outcome === 'cleared') openNextNight(play);
  home.bank += banked;
  home.lastDamage = { ...run.damage };
  run.ending = { outcome, cause, phase: 'result', ticksLeft: ticks(resultMs), banked };
  announceLostDuel(play);
  emit(play, 'runEnded', { outcome, banked });
  if (home.guest) return;
  Object.assign(run, { offer: null, duel: null, reward: null, relicOffer: [], visit: null, awakenings: [] });
  refill(content, hero);
  if (arrival === 'bed') hero.satiation = content.rules.hero.hunger.full;
  if (arrival === 'onFoot') arriveOnFoot(play);
  else arriveAt(play, arrival);
}

export function startDying(play: Play, { cause }: EventOf<'heroDied'>): void {
  const { content, run } = play;
  if (run.ending) return;
  run.ending = { outcome: 'died', cause, phase: 'dying', ticksLeft: ticks(content.rules.run.deathMs), banked: 0 };
  payForDeath(play);
}

export function giveUp(play: Play): null {
  payForDeath(play);
  endRun(play, 'died', { kind: 'gaveUp' }, 'bed');
  return null;
}

export function acceptDeath(play: Play): null {
  endRun(play, 'died', play.run.ending?.cause ?? null, 'bed');
  return null;
}

/** After an ending the hero wakes at the inn. */
export function closeScene(play: Play): Refusal | null {
  const { story } = play.run;
  const scene = story?.scene;
  if (!scene || scene.kind === 'verdict') return 'notNow';
  story.scene = null;
  if (scene.kind === 'ending') endRun(play, 'cleared', null, 'bed');
  return null;
}

function handBackHero(world: World, ownHeroId: number | null): void {
  const { home } = world;
  home.heroes = home.heroes.filter(({ id }) => id !== home.heroId);
  home.heroId = ownHeroId;
  if (ownHeroId === null) world.place = null;
}

/** All that lasts one run goes. */
export function closeRun(sim: Sim): null {
  const { world } = sim;
  const hero = currentHero(world);
  if (hero) refill(sim.content, hero);
  if (world.run?.daily) handBackHero(world, world.run.daily.ownHeroId);
  world.run = null;
  world.home.record.run = null;
  if (world.home.guest) world.place = null;
  emit(sim, 'runClosed', {});
  return null;
}

export function advanceEnding(play: Play): void {
  const { content, hero } = play;
  const { ending } = play.run;
  if (!ending || --ending.ticksLeft > 0) return;
  if (ending.phase === 'result') closeRun(play);
  else if (talismanIn(content, hero.bag) >= 0) ending.phase = 'revive';
  else acceptDeath(play);
}
