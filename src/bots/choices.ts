import type { Content } from '../content/index.ts';
import type { Command, Screen } from '../entities/index.ts';
import { chance, pick, type Rng } from '../rules/rng.ts';
import { talismanIn } from '../systems/queries/index.ts';
import { answerAwakening } from './awakenings.ts';
import { Planner } from './duel/plan.ts';
import { playAtRandom, playFromTheLeft } from './duel/unplanned.ts';
import { answerOffer, answerRelics, answerReward, prefersOfferedEcho } from './picks.ts';
import type { Profile } from './profiles.ts';
import {
  answerScene,
  buyForRest,
  guardsEcho,
  playForRest,
  savesPotions,
  wantsOfferedEcho,
  withinMeans,
} from './pursuit.ts';
import type { View } from './view.ts';
import { planVisit, visitAtRandom } from './visits.ts';

type Answers = Partial<Record<Screen, (view: View) => Command | null>>;

const TAKES_ECHO = 0.5;

function thoughtOut(content: Content, { plan }: Profile): Answers {
  const planner = new Planner(content);
  return {
    offer: (view) => answerOffer(content, view),
    reward(view) {
      const takesEcho = wantsOfferedEcho(view) || (!guardsEcho(view) && prefersOfferedEcho(content, view));
      return takesEcho ? { type: 'takeEcho' } : answerReward(content, view, plan);
    },
    relic: (view) => answerRelics(content, view),
    duel(view) {
      const seen = view.duel?.();
      if (!seen) return null;
      return (
        playForRest(content, view, seen) ??
        planner.next(savesPotions(view) ? { ...seen, drinkable: [] } : seen, view.resources)
      );
    },
    visit(view) {
      const visit = view.visit();
      return visit && (buyForRest(view, visit) ?? planVisit(content, withinMeans(view, visit), view.resources(), plan));
    },
  };
}

function atRandom(content: Content, rng: Rng): Answers {
  return {
    offer: ({ offer }) => ({ type: 'chooseOffer', index: pick(rng, [...offer.keys()]) }),
    reward({ reward, rewardEcho }) {
      if (rewardEcho && chance(rng, TAKES_ECHO)) return { type: 'takeEcho' };
      return { type: 'chooseReward', index: reward.length > 0 ? pick(rng, [...reward.keys()]) : null };
    },
    relic: ({ relicOffer }) => ({ type: 'chooseRelic', index: pick(rng, [...relicOffer.keys()]) }),
    duel: ({ duel }) => duel && playAtRandom(content, rng, duel()),
    visit(view) {
      const visit = view.visit();
      return visit && visitAtRandom(rng, visit, view.quarters < view.maxQuarters);
    },
  };
}

/** Answers whatever the game is waiting on, outside real time. */
export function createChooser(content: Content, profile: Profile, rng: Rng): (view: View) => Command[] {
  const { plans, rushesDuels, visits } = profile;
  const answers: Answers = {
    ...(plans ? thoughtOut(content, profile) : atRandom(content, rng)),
    ...(rushesDuels && { duel: ({ duel }) => duel && playFromTheLeft(content, duel()) }),
    ...(!visits && { visit: () => ({ type: 'endVisit' }) }),
    awakening: (view) => answerAwakening(content, view),
    story: (view) => answerScene(content, view),
    revive: ({ bag }) => ({ type: 'useItem', index: talismanIn(content, bag) }),
  };
  return (view) => {
    const command = answers[view.screen]?.(view);
    return command ? [command] : [];
  };
}
