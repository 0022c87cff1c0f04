import type { Player } from '../../e2e/support/player.ts';

const REGIONS = ['crypt', 'grove', 'warrens', 'palace', 'stronghold', 'market'];
const BOSSES = ['jelly-king', 'orc-warlord', 'ogre-warlord'];

function after(scene: string, ms: number) {
  return { query: `scenario=show-${scene}`, pose: (player: Player) => player.pass(ms) };
}

function windingUp(scene: string) {
  return {
    query: `scenario=show-${scene}`,
    async pose(player: Player) {
      await player.until(({ monsters }) => monsters.some(({ state }) => state === 'attack'));
      await player.pass(400);
    },
  };
}

export const DUNGEON_SHOTS = {
  ...Object.fromEntries([...REGIONS, ...BOSSES].map((scene) => [scene, windingUp(scene)])),
  ferry: after('ferry', 4200),
  court: after('court', 1000),
  'court-pages': after('court-pages', 800),
  'boss-entrance': after('ogre-warlord', 1800),
  rockfall: after('ogre-warlord&bot=skilled', 12_000),
  'market-monsters': after('market-monsters', 2600),
  crowd: after('crowd', 3000),
  minimap: after('minimap', 1000),
};
