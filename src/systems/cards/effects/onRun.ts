import { pick } from '../../../rules/rng.ts';
import {
  addEmbers,
  cardsFitFor,
  gainGold,
  gainPotion,
  gainRelic,
  gainTechnique,
  hasRoomForPotion,
  raisable,
  raiseAnyCard,
  relicsLeft,
  removeCard,
  upgradeCard,
} from '../../run/growth/index.ts';
import type { EffectKinds } from './cast.ts';

type Kinds =
  'gold' | 'credits' | 'embers' | 'relic' | 'potion' | 'technique' | 'raise' | 'upgrade' | 'remove' | 'later';

function repeat(times: number, act: () => unknown): void {
  for (let done = 0; done < times; done++) act();
}

/** What acts on the purse and the build, or waits for its moment. */
export const ON_RUN: EffectKinds<Kinds> = {
  gold: { apply: (play, { amount }) => gainGold(play, amount) },
  credits: {
    apply({ run }, { amount }) {
      run.credits += amount;
    },
  },
  embers: { apply: (play, { amount }) => addEmbers(play, amount) },
  relic: {
    apply: (play, { id, amount }) => repeat(amount, () => gainRelic(play, id)),
    refusal: (play, { id }) => !relicsLeft(play).some((left) => left === (id ?? left)) && 'alreadyHeld',
  },
  potion: {
    apply: (play, { id, amount }) => repeat(amount, () => gainPotion(play, id)),
    refusal: (play) => !hasRoomForPotion(play) && 'potionsFull',
  },
  technique: { apply: (play, { id, amount }) => repeat(amount, () => gainTechnique(play, id)) },
  raise: {
    apply: (play, { amount }) => repeat(amount, () => raiseAnyCard(play)),
    refusal: (play) => raisable(play).length === 0 && 'noFitCard',
  },
  upgrade: {
    apply(play, { amount, chosen }, { card }) {
      if (chosen && card !== undefined) upgradeCard(play, card);
      repeat(chosen ? 0 : amount, () => {
        const fit = cardsFitFor(play, 'upgrade');
        if (fit.length > 0) upgradeCard(play, pick(play.run.rng.finds, fit));
      });
    },
    refusal: (play) => cardsFitFor(play, 'upgrade').length === 0 && 'noFitCard',
  },
  remove: {
    apply: (play, _, { card }) => card !== undefined && removeCard(play, card),
    refusal: (play) => cardsFitFor(play, 'remove').length === 0 && 'noFitCard',
  },
  later: {
    apply({ run }, { at, effects, most }, { source, target = null }) {
      const waiting = run.pending.filter((each) => each.source === source).length;
      if (most === undefined || waiting < most) run.pending.push({ at, source, effects, target });
    },
    refusal: ({ run }, { at }) => at === 'turnStart' && !run.duel && 'onlyInDuel',
  },
};
