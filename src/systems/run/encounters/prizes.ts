import { ticks } from '../../../rules/units.ts';
import { applyEffects, whyNotApply } from '../../cards/effects/index.ts';
import { isAlive } from '../../home/hero/index.ts';
import { stateOf } from '../../place/dungeon/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import { fillLantern, offerTechniques } from '../growth/index.ts';

/** Whether the hero has no room for it just now, and would get something else. */
export function isPrizeReplaced(play: Play, prize: string): boolean {
  return whyNotApply(play, play.content.prizes.get(prize).effects) !== null;
}

function openReward(play: Play): void {
  const { content, run } = play;
  const cards = offerTechniques(play, run.rng.offers, content.rules.duel.rewardChoices, 'duel');
  run.reward = { gold: 0, extraGold: 0, relic: null, potion: null, cards, echo: null };
  emit(play, 'rewardOpened', { cards: [...cards] });
}

function grant(play: Play, room: number, prize: string): void {
  const { effects, otherwise, offers, offersTechniques } = play.content.prizes.get(prize);
  const isReplaced = isPrizeReplaced(play, prize);
  emit(play, 'prizeWon', { room, prize, isReplaced, ...heroMiddle(play) });
  applyEffects(play, isReplaced ? otherwise : effects, { source: prize });
  fillLantern(play, offers);
  if (offersTechniques) openReward(play);
}

/** It comes to the hero, so that there is no walk to it. */
export function sendPrize({ content, place }: Play, room: number): void {
  const { prize } = stateOf(place, room);
  if (prize) place.prizeDue = { room, prize, ticksLeft: ticks(content.rules.encounters.prizeMs) };
}

/** One that opens a menu waits for the hero to be on the ground, as an offer does. */
export function bringPrize(play: Play): void {
  const { content, place, run } = play;
  const due = place.prizeDue;
  if (!due || run.duel || !isAlive(play)) return;
  due.ticksLeft = Math.max(0, due.ticksLeft - 1);
  if (due.ticksLeft > 0 || (content.prizes.get(due.prize).offersTechniques && !place.avatar.body.grounded)) return;
  place.prizeDue = null;
  grant(play, due.room, due.prize);
}
