import { SHOTS } from '../tools/shots/scenes.ts';
import { discomforts } from './support/discomforts.ts';
import { PHONE } from './support/fingers.ts';
import { changeBrowserLanguage, englishLeft, spills } from './support/language.ts';
import { expect, test } from './support/test.ts';

/** The wordiest screens, by their names among the shots. */
const SCREENS = ['every-card', 'creation', 'shop', 'gate', 'offer-pairs', 'full-hand', 'result-damage'];
const SIZES = [
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
];

test.use({ ...PHONE, viewport: SIZES[0] });

for (const [name, { query, pose }] of Object.entries(SHOTS).filter(([each]) => SCREENS.includes(each))) {
  test(`${name} turns Korean while it is open, and fits`, async ({ page, player }) => {
    await player.open(query);
    await pose(player);
    await changeBrowserLanguage(player, 'ko-KR');
    expect(await englishLeft(page)).toEqual([]);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await player.pass(200);
      expect([...(await spills(page)), ...(await discomforts(page))]).toEqual([]);
    }
  });
}
