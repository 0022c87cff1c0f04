/** All that scenes and menus may ask of the rules. Nothing here changes the world. */
export {
  CLASS_RECORD,
  classRecordOf,
  countsForProfile,
  type DeedProgress,
  deedsDoneInRun,
  deedsOf,
  lockedNow,
  nearestDeeds,
  profileFacts,
} from '../home/record/index.ts';
export { peopleWithNews } from '../home/talk/index.ts';
export { bossAhead, isRoute, openRegions } from '../place/dungeon/index.ts';
export { whyNoMoreFights } from '../run/encounters/index.ts';
export { dailyDateOf, dailyHero, keptOnDeath, type Usable, vowPercent, type WayDown } from '../run/flow/index.ts';
export type { Seen } from '../sim.ts';
export * from './bell.ts';
export * from './boons.ts';
export * from './cards.ts';
export * from './devices.ts';
export * from './doors.ts';
export * from './echo.ts';
export * from './enemies.ts';
export * from './home.ts';
export * from './realtime.ts';
export * from './roomRules.ts';
export * from './run.ts';
export * from './story.ts';
export * from './village.ts';
export * from './yields.ts';
