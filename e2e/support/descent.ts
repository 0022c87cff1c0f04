import { wayTo, winDuelByKeys } from './moves.ts';
import type { Player } from './player.ts';

/** Runs at the boss until its body breaks. */
export async function breakBoss(player: Player): Promise<void> {
  await player.until(
    ({ screen }) => screen === 'duel',
    (state) => player.run(wayTo(state, state.monsters)),
  );
  await player.run(0);
}

/** From its duel to the choice of relics, if an act follows. */
export async function skipBossPrize(player: Player): Promise<void> {
  await player.reachTurn();
  await winDuelByKeys(player);
  await player.reach('reward');
  await player.page
    .getByRole('dialog', { name: /is banished!$/ })
    .getByRole('button', { name: 'Skip', exact: true })
    .click();
}

/** From its duel to the choice of ways. */
export async function banishBoss(player: Player): Promise<void> {
  await skipBossPrize(player);
  if ((await player.state()).relicOffer.length > 0) await player.button('Take none').click();
}

/** Runs left (−1) or right (1) until the hint says what the hero stands at. */
export async function walkToHint(player: Player, way: number, hint: RegExp): Promise<void> {
  const isThere = () => player.page.getByText(hint).isVisible();
  let arrived = false;
  await player.until(
    () => arrived,
    async () => {
      arrived = await isThere();
      await player.run(arrived ? 0 : way);
    },
  );
}

/** From wherever the boss's fight left the hero. */
export async function walkToStair(player: Player): Promise<void> {
  const state = await player.state();
  const stairs = state.fixtures.filter(({ kind }) => kind === 'stair');
  await walkToHint(player, wayTo(state, stairs), AT_STAIR);
}

export const AT_GATE = /^The way home ends this run/;
const AT_STAIR = /^Down to the |^Which way down/;
