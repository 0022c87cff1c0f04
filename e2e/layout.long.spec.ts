import { DUNGEON_SHOTS } from '../tools/shots/dungeons.ts';
import { LAND_SHOTS } from '../tools/shots/land.ts';
import { SHOTS } from '../tools/shots/scenes.ts';
import { SPELL_SHOTS } from '../tools/shots/spells.ts';
import { discomforts } from './support/discomforts.ts';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

const { upright: _, ...SIDEWAYS } = SCREENS;
/** These differ only in what the canvas shows; and with reduced motion `dice` is the same as `dice-tumbling`. */
const LEFT_OUT = [...Object.keys({ ...DUNGEON_SHOTS, ...LAND_SHOTS, ...SPELL_SHOTS }), 'dice'];

test.use({ ...PHONE, viewport: SCREENS.smallest, contextOptions: { reducedMotion: 'reduce' } });

for (const [name, { query, pose }] of Object.entries(SHOTS).filter(([shot]) => !LEFT_OUT.includes(shot))) {
  test(`${name} can be read and pressed on every screen`, async ({ page, player }) => {
    const fingers = await Fingers.on(page);
    await player.open(query);
    await pose(player);
    for (const [device, screen] of Object.entries(SIDEWAYS)) {
      await fingers.hold(screen);
      await player.pass(20);
      expect.soft(await discomforts(page), device).toEqual([]);
    }
  });
}
