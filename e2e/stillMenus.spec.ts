import { menusOnly } from './support/menusOnly.ts';
import { expect, test } from './support/test.ts';

test('a menu that waits for the player compares nothing, and still shows a change at once', async ({
  page,
  player,
}) => {
  await menusOnly(page);
  await player.open('scenario=village');
  await player.visit('Rica’s shop');
  await player.look();
  const prints = await page.evaluateHandle(() => {
    const [print, counted] = [JSON.stringify, { times: 0 }];
    JSON.stringify = (value) => {
      // The test runner prints things of its own, and the canvas looks its words up by a print that starts with the language.
      if (new Error().stack?.includes('/assets/') && value?.[0] !== 'en') counted.times++;
      return print(value);
    };
    return counted;
  });
  await player.pass(1000);
  expect(await prints.jsonValue()).toEqual({ times: 0 });

  await player.button(/^Buy \d/).click();
  await expect(page.locator('.keeper-bank')).toContainText((await player.state()).bank.toLocaleString('en'));
  expect((await prints.jsonValue()).times).toBeGreaterThan(0);
});
