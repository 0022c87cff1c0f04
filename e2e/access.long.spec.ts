import { DUNGEON_SHOTS } from '../tools/shots/dungeons.ts';
import { SHOTS } from '../tools/shots/scenes.ts';
import { SPELL_SHOTS } from '../tools/shots/spells.ts';
import { seriousFaults } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 960, height: 540 } });

/** These differ from any other fight only on the canvas, which axe does not see. */
const SCENERY = { ...DUNGEON_SHOTS, ...SPELL_SHOTS };

for (const [name, { query, pose }] of Object.entries(SHOTS)) {
  if (name in SCENERY) continue;
  test(`axe finds no serious fault on ${name}`, async ({ player, page }) => {
    await player.open(query);
    await pose(player);
    expect(await seriousFaults(page)).toEqual([]);
  });
}
