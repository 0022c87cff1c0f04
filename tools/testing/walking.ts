import { TICK_MS } from '../../src/rules/units.ts';
import { snapshot } from '../../src/systems/index.ts';
import { graphsOf } from '../../src/systems/place/navigation/jumpGraph.ts';
import { metresOut } from '../../src/systems/queries/index.ts';
import { scenario } from './index.ts';
import { everyMonster } from './props.ts';
import type { TestGame } from './testGame.ts';

const JUMP_MS = 350;
/** A walk at less than 3 m/s is stuck. */
const PATIENCE_MS_PER_METRE = 333;

export function metresOf(game: TestGame): number {
  return metresOut(game.sim, game.body.x);
}

/** Runs to that distance with plain jumps over what is in the way, or until a trip ends. Throws if it is stuck. */
export function walkTo(game: TestGame, metres: number): void {
  const way = Math.sign(metres - metresOf(game));
  const left = (): number => way * (metres - metresOf(game));
  const giveUpAt = game.now + (left() + 10) * PATIENCE_MS_PER_METRE;
  const key = way > 0 ? 'right' : 'left';
  game.press(key);
  while (left() > 0 && game.screen !== 'result') {
    if (game.now > giveUpAt) throw new Error(`Stuck at ${metresOf(game)} m on the "${game.screen}" screen`);
    const { x } = game.body;
    game.wait(TICK_MS);
    if (game.screen === 'offer') game.send({ type: 'chooseOffer', index: 0 });
    else if (game.body.x === x && game.body.grounded) game.hold('jump', JUMP_MS);
  }
  game.release(key);
}

/** Walks out among monsters that never hit, and returns the snapshot's length and the graphs cached at each stop. */
export function memoryOnWalk(stops: readonly number[]): { bytes: number; graphs: number }[] {
  const game = scenario('wilds', { metres: 10 }, everyMonster({ attackBonus: -9999 }));
  return stops.map((metres) => {
    walkTo(game, metres);
    game.log.length = 0;
    return { bytes: snapshot(game.sim).length, graphs: graphsOf(game.play).size };
  });
}
