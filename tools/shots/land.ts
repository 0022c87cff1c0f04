import type { Player } from '../../e2e/support/player.ts';

function walkingTo(x: number, scenario = 'village') {
  return {
    query: `scenario=${scenario}`,
    async pose(player: Player) {
      const way = Math.sign(x - (await player.hero()).x);
      await player.run(way);
      await player.until(({ hero }) => hero && (hero.x - x) * way >= 0);
      await player.run(0);
      await player.pass(600);
    },
  };
}

const REACHES = ['pinewood', 'marsh', 'maples', 'barrens'];

export const LAND_SHOTS = {
  'village-west': walkingTo(340),
  village: walkingTo(1160),
  'village-east': walkingTo(2560),
  'village-shrine': walkingTo(2010, 'village-grown'),
  'village-grown': walkingTo(2660, 'village-grown'),
  camp: { query: 'scenario=rescue', pose: (player: Player) => player.pass(2000) },
  wilds: { query: 'scenario=wilds', pose: (player: Player) => player.pass(4000) },
  ...Object.fromEntries(
    REACHES.map((reach) => [reach, { query: `scenario=show-${reach}`, pose: (player: Player) => player.pass(3000) }]),
  ),
  bow: { query: 'scenario=bow', pose: (player: Player) => player.pass(500) },
};
