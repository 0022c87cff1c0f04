export { addHero } from './create.ts';
export { healQuarters, healSpirit, isAlive, loseQuarters, loseSpirit } from './lives.ts';
export { type HeroStats, statsOf } from './stats.ts';
