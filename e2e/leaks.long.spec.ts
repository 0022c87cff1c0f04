import type { CDPSession } from '@playwright/test';
import { settle } from '../tools/clip/film.ts';
import { skipPixels, watchGl } from './support/graphics.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page, on every object in it. The game's channels are sets of functions, and Phaser's listeners are records. */
function tallyObjects(this: object[]): { objects: number; scriptListeners: number } {
  const listenersIn = (each: object): number => {
    if (each instanceof Set) return [...each].filter((member) => typeof member === 'function').length;
    return Number(Object.hasOwn(each, 'fn') && Object.hasOwn(each, 'once'));
  };
  return { objects: this.length, scriptListeners: this.reduce((sum, each) => sum + listenersIn(each), 0) };
}

async function census(devtools: CDPSession) {
  const objectGroup = 'census';
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'Object.prototype', objectGroup });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  const tally = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(tallyObjects),
    returnByValue: true,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { ...(tally.result.value as ReturnType<typeof tallyObjects>), nodes, pageListeners: jsEventListeners };
}

test('thirty runs in one page leave object, listener and texture counts flat', async ({ page, player }) => {
  test.setTimeout(900_000);
  page.setDefaultTimeout(20_000);
  const glTally = await watchGl(page);
  await skipPixels(page);
  const devtools = await page.context().newCDPSession(page);
  await player.open('seed=thirty&play=1&bot=skilled&speed=10');

  /** Each goes into a fight and ends on the title, whose three bouts take turns: so counts compare three runs apart. */
  async function countsAfter(runs: number) {
    for (let run = 0; run < runs; run++) {
      if ((await player.state()).screen === 'title') await player.button(/^Play/).click();
      await player.until(({ room, screen }) => room?.sealed && screen === 'play');
      await player.button('Pause').click();
      await player.button('Give up').click();
      await page.getByRole('dialog', { name: 'Give up this run?' }).getByRole('button', { name: 'Give up' }).click();
      await player.reach('title');
    }
    await settle(page);
    await expect(page.locator('#stage canvas')).toHaveCount(1);
    const { textures, textureBytes } = await glTally();
    return { ...(await census(devtools)), textures, textureBytes };
  }

  const { objects: _, ...early } = await countsAfter(6);
  // Until about then, other caches and the journal's recent runs are still filling.
  const { objects: settledObjects } = await countsAfter(12);
  const { objects: lateObjects, ...late } = await countsAfter(12);
  expect(late).toEqual(early);
  // Maps differ in size. One world left behind by each run would be far more.
  expect(lateObjects / settledObjects).toBeLessThan(1.02);
});
