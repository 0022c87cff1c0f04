import type { CommandOf, Duel, Refusal } from '../../entities/index.ts';
import { shuffled } from '../../rules/rng.ts';
import { stateOf } from '../map/index.ts';
import { emit, type Play } from '../sim.ts';

export function payOut(play: Play, duel: Duel): void {
  const { content, run } = play;
  const { nodes, rewardChoices } = content.rules.duel;
  const { gold } = nodes[duel.kind];
  const techniques = content.cards.ids().filter((id) => content.cards.get(id).reward);
  run.duel = null;
  run.gold += gold;
  run.reward = { gold, cards: shuffled(run.rng.offers, techniques).slice(0, rewardChoices) };
  stateOf(play.place, duel.room).status = 'secured';
  emit(play, 'duelWon', { kind: duel.kind, room: duel.room, gold });
}

export function chooseReward(play: Play, { index }: CommandOf<'chooseReward'>): Refusal | null {
  const { run } = play;
  const card = index === null ? null : run.reward?.cards[index];
  if (card === undefined) return 'noSuchChoice';
  if (card !== null) run.build.techniques.push(card);
  run.reward = null;
  emit(play, 'rewardChosen', { card });
  return null;
}
