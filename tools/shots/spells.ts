import type { Player } from '../../e2e/support/player.ts';
import { TICK_MS } from '../../src/rules/units.ts';

/** Lightning is gone in a moment, so these are taken by the game's clock. */
export async function reachTime(player: Player, ms: number): Promise<void> {
  await player.pass(ms - (await player.state()).tick * TICK_MS);
}

export function standing(scene: string, ms: number) {
  return { query: `scenario=show-${scene}`, pose: (player: Player) => reachTime(player, ms) };
}

/** To the left and back, which lays a trail. */
function pacing(scene: string, ms: number) {
  return {
    query: `scenario=show-${scene}`,
    async pose(player: Player) {
      await reachTime(player, 1000);
      await player.run(-1);
      await reachTime(player, 1700);
      await player.run(1);
      await reachTime(player, ms);
    },
  };
}

/** A step each way and a jump, which every active that waits for a move answers. */
function dancing(scene: string, ms: number) {
  return {
    query: `scenario=show-${scene}`,
    async pose(player: Player) {
      await reachTime(player, 400);
      await player.page.keyboard.down('Space');
      await player.run(-1);
      await reachTime(player, 900);
      await player.page.keyboard.up('Space');
      await player.run(1);
      await reachTime(player, ms);
    },
  };
}

function walkingTo(scene: string, x: number) {
  return {
    query: `scenario=show-${scene}`,
    async pose(player: Player) {
      await player.until(
        ({ hero }) => hero && hero.x >= x,
        () => player.run(1),
      );
      await player.run(0);
      await player.pass(1200);
    },
  };
}

/** Every active at level 5 and awakened, four to a picture; the thickest crowd; and the fixtures. */
export const SPELL_SHOTS = {
  wards: standing('wards', 3820),
  'wards-awakened': standing('wards-awakened', 3400),
  storms: standing('storms', 2480),
  'storms-gust': standing('storms', 1560),
  'storms-awakened': standing('storms-awakened', 2480),
  'storms-awakened-gust': standing('storms-awakened', 1560),
  blades: pacing('blades', 2400),
  'blades-awakened': pacing('blades-awakened', 2400),
  'drum-awakened': pacing('blades-awakened', 2000),
  festival: dancing('festival', 1050),
  'festival-awakened': dancing('festival-awakened', 1450),
  legends: standing('legends', 1900),
  dances: dancing('dances', 1900),
  charms: pacing('charms', 1690),
  crowd: standing('crowd', 2300),
  bell: standing('bell', 2400),
  stall: standing('wayside', 1000),
  omen: walkingTo('wayside', 1480),
};
