import { englishLeft } from './support/language.ts';
import { expect, test } from './support/test.ts';

test.use({ locale: 'ko-KR' });

test('the address outranks a Korean browser, and a switch in mid-run loses nothing and is kept', async ({
  page,
  player,
}) => {
  const html = page.locator('html');
  await player.open('scenario=horde-door&lang=en');
  await expect(html).toHaveAttribute('lang', 'en');
  await player.button('Pause').click();
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Language' }).click();
  await expect(player.button('English')).toHaveAttribute('aria-pressed', 'true');
  const { hash } = await player.state();
  async function canvas(): Promise<string> {
    await page.evaluate(async () => void (await document.fonts.ready));
    await player.pass(200);
    return page
      .locator('#stage canvas:not(.dissolving)')
      .first()
      .evaluate((stage: HTMLCanvasElement) => stage.toDataURL());
  }
  const inEnglish = await canvas();

  await player.button(/^Automatic/).press('Enter');
  await expect(page).toHaveTitle('랜턴폴');
  await expect(html).toHaveAttribute('lang', 'ko');
  await expect(page.getByRole('dialog', { name: '설정' })).toBeVisible();
  await expect(player.button(/^자동/)).toBeFocused();
  expect(await englishLeft(page)).toEqual([]);
  expect((await canvas()) === inEnglish).toBe(false);
  expect(await page.evaluate(() => document.fonts.check('700 1em "Source Sans 3"', '빗나감'))).toBe(true);

  await player.button('English').click();
  await expect(page).toHaveTitle('Lanternfall');
  expect((await canvas()) === inEnglish).toBe(true);
  expect(await player.state()).toMatchObject({ hash, paused: true });
  expect(page.url()).not.toContain('lang=');

  await player.open('');
  await expect(player.button('Play')).toBeVisible();
});

test('a Korean browser gets Korean loading and failure pages, before the game has arrived', async ({
  page,
  player,
}) => {
  await page.route('**/assets/main-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('');
  await expect(page.getByRole('alert')).toHaveText(/^랜턴폴이 멈췄습니다.*새로고침/);
  await expect(page.locator('#loading')).toHaveAttribute('aria-label', '랜턴폴 불러오는 중');
  expect(player.complaints.splice(0).join()).toContain('main-');
});
