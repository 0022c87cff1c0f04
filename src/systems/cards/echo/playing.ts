/** The echo in real time: when it plays, and what it keeps for how long. */
import { createEcho, isInRealTime, type TableCard } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { announcePerk, perkOf } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { answerWithPowers, playNextBeat } from './beats.ts';
import { hasFoeInRange, RoomField } from './roomField.ts';

/** It starts from its first beat, at full strength. What the fight has given, and the price of the next shield, stay. */
export function setEcho(play: Play, cards: readonly TableCard[]): void {
  const { content, run } = play;
  const { block, shieldsMade, shieldsHeld } = run.echo;
  const fresh = createEcho(
    cards.map(({ id, level, upgraded }) => (upgraded ? { id, level, upgraded } : { id, level })),
  );
  run.echo = { ...fresh, ticksLeft: ticks(content.rules.echo.leadMs), block, shieldsMade, shieldsHeld };
  emit(play, 'echoSet', { cards: cards.map(({ id }) => id) });
}

/** The echo's shields lapse too, so that there is nothing to stock up on from a last monster. */
export function endFight({ run }: Play): void {
  const { cards, ageTicks, shieldsHeld, quietTicks } = run.echo;
  run.shields = Math.max(0, run.shields - shieldsHeld);
  run.statuses = [];
  run.echo = { ...createEcho(cards), ageTicks, quietTicks };
}

/** The echo's own are the first to go. */
export function countBrokenShield({ run: { echo } }: Play): void {
  echo.shieldsHeld = Math.max(0, echo.shieldsHeld - 1);
}

/** In a sealed room the fight goes on, so that keeping away makes no shield cheaper. */
function waitForMonsters(play: Play): void {
  const { content, place, run } = play;
  if (!place.encounter && ++run.echo.quietTicks === ticks(content.rules.echo.quietMs)) endFight(play);
}

function answerInRealTime(play: Play, moment: 'kill' | 'dodge'): void {
  if (isInRealTime(play.run) && play.run.echo.round > 0) answerWithPowers(new RoomField(play), [moment]);
}

export function echoKill(play: Play): void {
  answerInRealTime(play, 'kill');
}

export function echoDodge(play: Play): void {
  answerInRealTime(play, 'dodge');
}

/** In percent. Outside a sealed room, unhurt is with every heart full. */
function quickening(play: Play): number {
  const { place, run } = play;
  return (place.encounter?.unhurt ?? run.quarters === run.maxQuarters) ? perkOf(play, 'calmEchoPercent') : 0;
}

/** Whole ticks, which over a hundred come to `percent`. */
function extraTicks(tick: number, percent: number): number {
  return Math.floor(((tick + 1) * percent) / 100) - Math.floor((tick * percent) / 100);
}

/** One tick. */
export function runEcho(play: Play): void {
  if (!hasFoeInRange(play)) {
    waitForMonsters(play);
    return;
  }
  const { beatMs, faint } = play.content.rules.echo;
  const { echo } = play.run;
  echo.quietTicks = 0;
  if (echo.cards.length === 0) return;
  if (++echo.ageTicks === ticks(faint.afterMs)) emit(play, 'echoFaded', {});
  const percent = quickening(play);
  echo.ticksLeft -= 1 + extraTicks(play.world.tick, percent);
  if (echo.ticksLeft > 0) return;
  echo.ticksLeft = ticks(beatMs);
  const { round } = echo;
  playNextBeat(new RoomField(play));
  if (percent > 0 && echo.round > round) announcePerk(play, 'calmEchoPercent');
}
