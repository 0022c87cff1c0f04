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
  // axe puts each rule on a timer, and the page's clock stands still: so while it works, timers of no delay run at once.
  // Not the others: one of the game's that sets itself again would never let the page go.
  const timer = await page.evaluateHandle(() => {
    const original = window.setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, ms?: number) => (ms ? original(run, ms) : queueMicrotask(run)),
    });
    return original;
  });
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'], preload: false }).setLegacyMode();
  const { violations } = await axe.analyze();
  await timer.evaluate((original) => void Object.assign(window, { setTimeout: original }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
