import { expect, test } from '@playwright/test';
import sharp from 'sharp';

/** Whether the picture's top row is lit from end to end, as only the sign lights it. */
async function showsSign(base64: string): Promise<boolean> {
  const { data, info } = await sharp(Buffer.from(base64, 'base64')).raw().toBuffer({ resolveWithObject: true });
  const reds = Array.from({ length: info.width }, (_, x) => data[(info.width + x) * info.channels]);
  return reds.every((red) => red > 110);
}

test('a line shows that the game is working while a press holds the page up, and goes when it is done', async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('?scenario=movement&quality=low');
  await page.waitForFunction(() => window.lanternfall?.state().tick > 0 && !document.getElementById('loading'));
  const devtools = await page.context().newCDPSession(page);
  let isShown = false;
  devtools.on('Page.screencastFrame', async ({ data, sessionId }) => {
    isShown = await showsSign(data);
    await devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'png' });

  // The page's thread stands in this request until the test answers it.
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/stall', (route) => held.then(() => route.fulfill()));
  await page.evaluate(() =>
    addEventListener('keydown', () => {
      const request = new XMLHttpRequest();
      request.open('GET', 'stall', false);
      request.send();
    }),
  );
  const pressed = page.keyboard.press('KeyD');
  await expect.poll(() => isShown).toBe(true);
  release();
  await pressed;
  await expect.poll(() => isShown).toBe(false);
});
