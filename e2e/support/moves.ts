import type { GameState } from '../../src/app/state.ts';
import { minBy, type Point } from '../../src/rules/geometry.ts';
import type { Player } from './player.ts';
import { latestRecord } from './storage.ts';

/** More than one step of running, so that the hero stops instead of swinging to and fro. */
const NEAR_PX = 28;

/** The way to run to the nearest of these things; 0 when beside it. */
export function wayTo({ hero }: GameState, things: readonly Point[]): number {
  const gaps = things.map(({ x }) => x - (hero?.x ?? 0));
  const gap = minBy(gaps, Math.abs) ?? 0;
  return Math.abs(gap) > NEAR_PX ? gap : 0;
}

/** Runs at the nearest monster until the doors open. */
export async function winFight(player: Player): Promise<GameState> {
  const won = await player.until(
    ({ room }) => !room?.sealed,
    (state) => player.run(wayTo(state, state.monsters)),
  );
  await player.run(0);
  return won;
}

/** Plays every card that it can by its number key, turn after turn. */
export async function winDuelByKeys(player: Player): Promise<void> {
  const { keyboard } = player.page;
  await player.until(
    ({ screen }) => screen !== 'duel',
    async ({ duel }) => {
      for (let card = duel?.hand.length ?? 0; card > 0 && (await player.state()).duel?.phase === 'hero'; card--) {
        await keyboard.press(`Digit${card}`);
      }
      await keyboard.press('KeyE');
    },
  );
}

/** From the pause menu. */
export async function giveUp(player: Player): Promise<void> {
  await player.button('Give up').click();
  await player.page.getByRole('dialog', { name: 'Give up this run?' }).getByRole('button', { name: 'Give up' }).click();
}

const NEAR_BELL_PX = 160;

/** Waits until so many monsters are well within the bell's reach. */
export async function gatherPack(player: Player, monsters: number): Promise<void> {
  const isNear = ({ hero }: GameState, { x, y, state }: GameState['monsters'][number]): boolean =>
    hero !== null && state !== 'idle' && Math.hypot(x - hero.x, y - hero.y) < NEAR_BELL_PX;
  await player.until((now) => now.monsters.filter((monster) => isNear(now, monster)).length >= monsters);
}

export async function ringBell(player: Player, monsters: number): Promise<void> {
  await gatherPack(player, monsters);
  await player.page.keyboard.press('KeyF');
}

/** Begins a run of the player's own, and pauses it. Returns once that moment is stored. */
export async function pauseInFirstRoom(player: Player, seed = 'first'): Promise<GameState> {
  await player.open(`seed=${encodeURIComponent(seed)}`);
  await player.button('Play').click();
  await player.pass(400);
  return pauseAndSave(player);
}

export async function pauseAndSave(player: Player): Promise<GameState> {
  // One write at a time: the pause's own must not find another under way.
  await latestRecord(player.page);
  await player.button('Pause').click();
  await latestRecord(player.page);
  return player.state();
}

/** A notice goes with the next frame. */
export async function dismiss(player: Player): Promise<void> {
  await player.button('Dismiss').click();
  await player.pass(20);
}
