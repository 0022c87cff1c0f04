import { AUDIO_URL, type AudioManifest, MANIFEST_FILE } from '../src/platform/audio/manifest.ts';
import { measureSeams, openEars } from './support/ears.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const CROSSFADED_MS = 2000;
const RETRIED_MS = 10_200;

/** Sound runs on the device's own clock, so each look at it also lets the page's timers run. */
function heard<Value>(player: Player, listen: () => Value) {
  return expect.poll(
    async () => {
      await player.pass(20);
      return player.page.evaluate(listen);
    },
    { intervals: [100] },
  );
}

const contextState = (): string | undefined => window.ears?.context.state;
const layersIn = (): boolean[] => [...(window.ears?.loops.values() ?? [])].map(({ gain }) => gain.value > 0.2);

async function expectSound(player: Player): Promise<void> {
  await heard(player, contextState).toBe('running');
  await heard(player, () => window.ears?.peak()).toBeGreaterThan(0.005);
}

function setHidden(hidden: boolean): void {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

test('sound starts on the first gesture, swells as the doors seal, and outlives every interruption', async ({
  page,
  player,
}) => {
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes(AUDIO_URL) && fetched.push(request.url().split('/').at(-1) ?? ''),
  );
  await page.addInitScript(openEars);
  await player.open('scenario=horde-door');
  expect(fetched).toEqual([]);

  await page.keyboard.press('KeyS');
  await expectSound(player);
  await heard(player, layersIn).toEqual([true, false]);
  expect(fetched.sort()).toEqual(['crypt.ogg', 'effects.ogg', MANIFEST_FILE]);

  await player.run(1);
  await player.until(({ room }) => room?.sealed);
  await player.run(0);
  await heard(player, layersIn).toEqual([true, true]);

  await page.evaluate(setHidden, true);
  await heard(player, contextState).toBe('suspended');
  await page.evaluate(setHidden, false);
  await expectSound(player);

  await page.evaluate(() => window.ears?.context.suspend());
  await expectSound(player);

  // As in a phone call, the browser will not resume until the player touches the page again.
  await page.evaluate(() => {
    const context = window.ears?.context;
    if (!context) return;
    context.resume = () => Promise.reject(new Error('Interrupted'));
    return context.suspend();
  });
  await heard(player, contextState).toBe('suspended');
  await page.evaluate(() => Reflect.deleteProperty(window.ears?.context ?? {}, 'resume'));
  await page.keyboard.press('KeyS');
  await expectSound(player);
});

test("the title's music gives way to the dungeon's, and is let go", { tag: '@long' }, async ({ page, player }) => {
  await page.addInitScript(openEars);
  await player.open('seed=sound');
  const village = page.waitForResponse(/village\.ogg/);
  await page.keyboard.press('KeyS');
  await village;
  await heard(player, layersIn).toEqual([true, false]);
  const title = await page.evaluateHandle(() => [...(window.ears?.loops.keys() ?? [])]);

  const crypt = page.waitForResponse(/crypt\.ogg/);
  await player.button('Play').click();
  await crypt;
  await player.pass(CROSSFADED_MS);
  expect(await title.evaluate((loops) => loops.map((loop) => window.ears?.loops.has(loop)))).toEqual([false, false]);
  await heard(player, layersIn).toEqual([true, false]);
});

test('a browser that cannot decode Ogg plays the music from MP3', { tag: '@long' }, async ({ page, player }) => {
  await page.route('**/*.ogg', (route) => route.fulfill({ body: 'Not a sound that it knows' }));
  await page.addInitScript(openEars);
  await player.open('scenario=horde-door');
  await page.keyboard.press('KeyS');
  await heard(player, layersIn).toEqual([true, false]);
});

test('every piece decodes, and loops without a gap', { tag: '@long' }, async ({ page }) => {
  await page.goto(AUDIO_URL + MANIFEST_FILE);
  const { music }: AudioManifest = await (await page.request.get(page.url())).json();
  for (const [file, spans] of Object.values(music).flatMap(({ files, spans }) =>
    files.map((file) => [file, spans] as const),
  )) {
    const { seams, peak } = await page.evaluate(measureSeams, { url: file, spans });
    // What is left is the codec's own noise. A gap or a slip of a millisecond would give about 0 dB.
    expect(Math.max(...seams), file).toBeLessThan(-15);
    expect(peak, file).toBeLessThan(-1);
  }
});

test('after a network error sound comes back through the mixer, and Settings says so meanwhile', {
  tag: '@long',
}, async ({ page, player }) => {
  await page.route(/\.(ogg|mp3)$/, (route) => route.abort());
  await page.addInitScript(openEars);
  await player.open('scenario=horde-door');
  await player.button('Pause').click();
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Sound' }).click();
  const notice = page.getByText('Some sound could not be loaded');
  await expect.poll(() => player.pass(20).then(() => notice.count())).toBe(1);
  expect(player.complaints.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);

  await page.unrouteAll();
  await player.pass(RETRIED_MS);
  await page.keyboard.press('KeyX');
  await expectSound(player);
  await expect(notice).toHaveCount(0);
  player.complaints.length = 0;
});

test('on an iPhone, Settings tells of silent mode and can play through it', { tag: '@long' }, async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    Object.assign(CSS, {
      supports: (...query: [string]) => query[0] === '-webkit-touch-callout' || supports(...query),
    });
    Object.assign(navigator, { audioSession: { type: 'auto' } });
  });
  await player.open('scenario=horde-door');
  await player.button('Pause').click();
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Sound' }).click();
  await expect(page.getByText('Silent mode mutes the game')).toBeVisible();
  await page.getByRole('switch', { name: 'Play in silent mode' }).click();
  await player.open('scenario=horde-door');
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
});
