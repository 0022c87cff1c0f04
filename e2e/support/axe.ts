import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** What axe finds serious or critical on the page as it stands, one line for each element at fault. */
export async function seriousFaults(page: Page): Promise<string[]> {
  // Half-faded text would be judged too faint.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    }
  });
  let isDone = false;
  const analysis = new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], preload: false })
    .setLegacyMode()
    .analyze()
    .finally(() => {
      isDone = true;
    });
  // axe waits on timers, and the page's clock stands still.
  while (!isDone) await page.clock.runFor(1);
  const { violations } = await analysis;
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
