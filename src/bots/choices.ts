import type { Content } from '../content/index.ts';
import type { Command, Screen } from '../entities/index.ts';
import { pick, type Rng } from '../rules/rng.ts';
import { Planner } from './duel/plan.ts';
import { playAtRandom } from './duel/random.ts';
import { answerOffer, answerReward } from './picks.ts';
import type { Profile } from './profiles.ts';
import type { View } from './view.ts';
import { planVisit, visitAtRandom } from './visits.ts';

type Answers = Partial<Record<Screen, (view: View) => Command | null>>;

function thoughtOut(content: Content): Answers {
  const planner = new Planner(content);
  return {
    offer: (view) => answerOffer(content, view),
    reward: (view) => answerReward(content, view),
    duel: ({ duel, resources }) => duel && planner.next(duel(), resources),
    visit(view) {
      const visit = view.visit();
      return visit && planVisit(content, visit, view.resources());
    },
  };
}

function atRandom(content: Content, rng: Rng): Answers {
  return {
    offer: ({ offer }) => ({ type: 'chooseOffer', index: pick(rng, [...offer.keys()]) }),
    reward: ({ reward }) => ({ type: 'chooseReward', index: reward.length > 0 ? pick(rng, [...reward.keys()]) : null }),
    duel: ({ duel }) => duel && playAtRandom(content, rng, duel()),
    visit(view) {
      const visit = view.visit();
      return visit && visitAtRandom(rng, visit, view.quarters < view.maxQuarters);
    },
  };
}

/** Answers whatever the game is waiting on, outside real time. */
export function createChooser(content: Content, { plans, visits }: Profile, rng: Rng): (view: View) => Command[] {
  const answers: Answers = {
    ...(plans ? thoughtOut(content) : atRandom(content, rng)),
    ...(!visits && { visit: () => ({ type: 'endVisit' }) }),
    awakening: () => ({ type: 'dismissAwakening' }),
    revive: ({ bag }) => ({
      type: 'useItem',
      index: bag.findIndex(({ item }) => content.items.get(item).kind === 'talisman'),
    }),
  };
  return (view) => {
    const command = answers[view.screen]?.(view);
    return command ? [command] : [];
  };
}
