import { wayTo, winFight } from '../../e2e/support/moves.ts';
import type { Player } from '../../e2e/support/player.ts';
import type { GameState } from '../../src/app/state.ts';

const SHOWN_AFTER_MS = { flood: 5000, dark: 3500, circle: 3000, candle: 2000 };
const BESIDE_PX = 30;

/** Wins the room, and walks up to its odd box. */
function besideBox(look: string) {
  const oddOnes = ({ boxes }: GameState) => boxes.filter((box) => box.look === look);
  async function pose(player: Player): Promise<void> {
    await player.until(({ room }) => room?.sealed);
    await winFight(player);
    // The fight's embers fill the lantern.
    await player.reach('offer');
    await player.button(/^Skip/).click();
    await player.until(
      (state) => oddOnes(state).some(({ x }) => Math.abs(x - (state.hero?.x ?? 0)) < BESIDE_PX),
      (state) => player.run(wayTo(state, oddOnes(state))),
    );
    await player.run(0);
    await player.pass(600);
  }
  return { query: `scenario=box-${look}`, pose };
}

export const ROOM_RULE_SHOTS = {
  ...Object.fromEntries(
    Object.entries(SHOWN_AFTER_MS).map(([rule, ms]) => [
      `rule-${rule}`,
      { query: `scenario=rule-${rule}&bot=skilled`, pose: (player: Player) => player.pass(ms) },
    ]),
  ),
  'rule-door': { query: 'scenario=rule-door', pose: (player: Player) => player.pass(3500) },
  secret: { query: 'scenario=secret', pose: (player: Player) => player.pass(3500) },
  'box-wager': besideBox('wager'),
  'box-mimic': besideBox('mimic'),
};
