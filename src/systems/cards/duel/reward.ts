import { type CommandOf, type Duel, paysOut, type Refusal, type Reward } from '../../../entities/index.ts';
import { chance, shuffled } from '../../../rules/rng.ts';
import { ticks } from '../../../rules/units.ts';
import { stateOf } from '../../place/dungeon/index.ts';
import { gainPotion, gainRelic, gainTechnique, techniquesIn } from '../../run/growth/index.ts';
import { emit, type Play } from '../../sim.ts';

function payOut(play: Play, duel: Duel): Reward {
  const { content, run } = play;
  const { nodes, winGold, potionChance, rewardChoices } = content.rules.duel;
  const { extraGold, relic } = nodes[duel.kind];
  run.gold += winGold + extraGold;
  stateOf(play.place, duel.room).status = 'secured';
  return {
    gold: winGold + extraGold,
    extraGold,
    relic: relic ? gainRelic(play) : null,
    potion: chance(run.rng.finds, potionChance) ? gainPotion(play) : null,
    cards: shuffled(run.rng.offers, techniquesIn(content)).slice(0, rewardChoices),
  };
}

/** After the bell, the fight goes on after a breath. */
export function closeDuel(play: Play, duel: Duel): void {
  const { content, place, run, world } = play;
  run.duel = null;
  run.pending = run.pending.filter(({ at }) => at !== 'turnStart');
  if (paysOut(duel.kind)) run.reward = payOut(play, duel);
  if (duel.kind === 'bell') place.nextWindupTick = world.tick + ticks(content.rules.duel.bell.graceMs);
  emit(play, 'duelWon', { kind: duel.kind, room: duel.room, gold: run.reward?.gold ?? 0, block: duel.hero.block });
}

export function chooseReward(play: Play, { index }: CommandOf<'chooseReward'>): Refusal | null {
  const { run } = play;
  const card = index === null ? null : run.reward?.cards[index];
  if (card === undefined) return 'noSuchChoice';
  run.reward = null;
  emit(play, 'rewardChosen', { card });
  if (card !== null) gainTechnique(play, card);
  return null;
}
