import {
  type CommandOf,
  type Duel,
  type DuelKind,
  dropDuel,
  type Refusal,
  type Reward,
} from '../../../entities/index.ts';
import { chance } from '../../../rules/rng.ts';
import { stateOf } from '../../place/dungeon/index.ts';
import { gainPotion, gainRelic, gainTechnique, offerTechniques } from '../../run/growth/index.ts';
import { emit, type Play } from '../../sim.ts';
import { answerBell } from '../bell/index.ts';
import { cardsPlayed } from '../core/index.ts';
import { dearestTurnOf } from '../echo/index.ts';
import { withBound } from './marks.ts';

function payOut(play: Play, kind: Exclude<DuelKind, 'bell'>, duel: Duel): Reward {
  const { room } = duel;
  const { content, run } = play;
  const { nodes, winGold, potionChance, rewardChoices } = content.rules.duel;
  const { extraGold, relic } = nodes[kind];
  run.gold += winGold + extraGold;
  if (room !== null) stateOf(play.place, room).status = 'secured';
  return {
    gold: winGold + extraGold,
    extraGold,
    relic: relic ? gainRelic(play) : null,
    potion: chance(run.rng.finds, potionChance) ? gainPotion(play) : null,
    cards: withBound(play, duel, offerTechniques(play, run.rng.offers, rewardChoices, kind)),
    echo: dearestTurnOf(play, duel),
  };
}

function announceEnd(play: Play, duel: Duel, won: boolean): void {
  emit(play, 'duelEnded', { kind: duel.kind, won, played: cardsPlayed(duel) });
}

/** The bell's turn goes on to the pack, and any other duel to its prize. */
export function closeDuel(play: Play, duel: Duel): void {
  const { run } = play;
  const { kind, room, phase, hero } = duel;
  dropDuel(run);
  if (kind === 'bell') answerBell(play, duel);
  else run.reward = payOut(play, kind, duel);
  if (phase === 'won') emit(play, 'duelWon', { kind, room, gold: run.reward?.gold ?? 0, block: hero.block });
  announceEnd(play, duel, phase === 'won');
  if (kind !== 'bell' && run.reward) emit(play, 'rewardOpened', { cards: [...run.reward.cards] });
}

/** For a run that ends in the middle of one. A death is not yet that end, since a talisman may undo it. */
export function announceLostDuel(play: Play): void {
  if (play.run.duel) announceEnd(play, play.run.duel, false);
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
