export { answerWithTriggers, welcomeRelic } from './moments.ts';
export { discardPotion, drinkPotion, whyNotDrink } from './potions.ts';
export { whyNotApply } from './refusals.ts';
export { applyEffects, WorldCore } from './worldCore.ts';
