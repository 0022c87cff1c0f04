export { beginStory, withoutClosedRegions } from './begin.ts';
export { endingsSeen, type LordStanding, standingOf } from './profile.ts';
export { beginTally, judgeRest, type RestAhead, restAhead, tallyFight } from './rests.ts';
export { stageStory } from './stage.ts';
export { callVerdict, chooseEnding } from './verdict.ts';
