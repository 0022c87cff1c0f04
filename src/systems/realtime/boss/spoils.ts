import { actAfter } from '../../../content/index.ts';
import { type EventOf, type Fixture, newId } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import { healQuarters, healSpirit } from '../../home/hero/index.ts';
import { bossAhead } from '../../place/dungeon/index.ts';
import { openExit, placeChest } from '../../run/encounters/index.ts';
import { gainHearts, offerBossRelics } from '../../run/growth/index.ts';
import { actOf, emit, isPastTimeLimit, type Play } from '../../sim.ts';

/** How far from the middle of the room the gate and the stair appear. */
const WAYS_APART_PX = px(6);

/** Full health, a chest, a bonus for speed, and the choice to go home or go on. */
export function claimBossSpoils(play: Play, { kind, room }: EventOf<'duelWon'>): void {
  const { content, place, run, world } = play;
  if (kind !== 'boss' || room === null) return;
  const focus = place.map.rooms[room]?.focus;
  if (!focus) return;
  const { bossHearts, swiftBossShare } = content.rules.run;
  // An event may have taken more than the act has given.
  const earned = Math.max(0, run.credits - run.creditsBeforeAct);
  const bonus = isPastTimeLimit(play) ? 0 : Math.floor(earned * swiftBossShare);
  run.credits += bonus;
  const act = actOf(play);
  run.bossesBeaten = act.number;
  gainHearts(play, bossHearts);
  healQuarters(play, run.maxQuarters);
  healSpirit(play, Number.POSITIVE_INFINITY);
  placeChest(play, room, focus);
  const way = (kind: Fixture['kind'], side: number): Fixture => ({
    id: newId(world),
    kind,
    x: focus.x + side * WAYS_APART_PX,
    y: focus.y,
  });
  const goesOn = actAfter(content, act, run.route) !== undefined;
  place.fixtures.push(way('exit', -1), ...(goesOn ? [way('stair', 1)] : []));
  if (goesOn) offerBossRelics(play);
  emit(play, 'bossBeaten', { act: act.number, boss: bossAhead(play), bonus });
  openExit(play, 'boss');
}
