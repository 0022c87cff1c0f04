export { applyEffects, whyNotApply } from './apply.ts';
export { answerWithTriggers, momentsOf, welcomeRelic } from './moments.ts';
export { discardPotion, drinkPotion, whyNotDrink } from './potions.ts';
export { counterKey } from './triggers.ts';
