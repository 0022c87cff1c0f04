import { createLanguage } from '../src/platform/language.ts';
import { LESSONS, type Lesson } from '../src/ui/hints/lessons.ts';
import { HINT_MS } from '../src/ui/hints/teacher.ts';
import { loadContent } from '../tools/data/index.ts';
import { PHONE } from './support/fingers.ts';
import { HANDS } from './support/hands.ts';
import { wayTo } from './support/moves.ts';
import { expect, test } from './support/test.ts';

const TOLD_ON_ARRIVAL: Record<string, Lesson[]> = {
  clock: ['clock', 'potions'],
  dice: ['dice'],
  fork: ['fork'],
  'room-rule': ['roomRule'],
  secret: ['secret'],
  stalk: ['stalk'],
  tide: ['tide', 'turtle'],
  market: ['lanterns', 'roofs'],
  pages: ['pages'],
  village: ['village'],
};

test('hints come one at a time as they are needed, once for each player, unless asked for again', {
  tag: '@long',
}, async ({ player, page }) => {
  const hint = page.locator('.lesson p');
  // On a short screen a hint would first wait for the message line.
  await page.setViewportSize({ width: 960, height: 540 });
  await player.open('scenario=hints-first-room');
  await player.pass(1600);
  await expect(hint).toContainText('Run left and right');
  await expect(hint.locator('kbd')).toHaveText(['A', 'D']);
  await player.run(1);
  await player.pass(400);
  await expect(hint).toContainText('Jump');
  await player.until(({ room }) => room?.sealed);
  await player.run(0);
  await player.until(({ monsters }) => monsters.some(({ state }) => state !== 'idle'));
  await player.pass(400);
  await expect(hint).toContainText('Your cards attack');

  await player.open('scenario=hints-first-room');
  await player.pass(200);
  await expect(hint).toContainText('Jump');
  await player.button('Pause').click();
  await player.button('Settings').click();
  await page.getByRole('tab', { name: 'Assists' }).click();
  await page.getByRole('switch', { name: 'Hints' }).click();
  await player.pass(200);
  await expect(hint).toHaveCount(0);
  await player.button('Show them again').click();
  await player.button('Close').click();
  await player.button('Resume').click();
  await player.pass(400);
  await expect(hint).toContainText('Run left and right');
});

test('a boss’s masks are told of, and no other hint while its health is shown', { tag: '@long' }, async ({
  player,
  page,
}) => {
  await player.open('scenario=hints-boss');
  await player.until(({ room }) => room?.sealed);
  const lesson = page.locator('.lesson');
  let shown: string | null = null;
  for (const isMasks of [true, false]) {
    await player.until(
      () => shown !== null && (shown === 'masks') === isMasks,
      async () => {
        shown = await lesson.getAttribute('data-lesson');
      },
    );
  }
  await player.pass(200);
  await expect(lesson).toHaveCSS('opacity', '0');
});

test.describe('on a Korean phone', () => {
  test.use({ ...PHONE, locale: 'ko-KR' });

  test('playing brings up every hint', { tag: '@long' }, async ({ player, page }) => {
    test.slow();
    const { t } = createLanguage(loadContent(), 'ko');
    const hands = await HANDS.touch(player);
    const shown = new Set<Lesson>();
    async function playUntilTold(lessons: Lesson[], play?: Parameters<typeof player.until>[1]): Promise<void> {
      await player.until(
        () => lessons.every((lesson) => shown.has(lesson)),
        async (state) => {
          const lines = await page.locator('.lesson p').allInnerTexts();
          expect(lines.length).toBeLessThanOrEqual(1);
          for (const lesson of LESSONS) if (lines[0]?.includes(t(`hints.${lesson}`))) shown.add(lesson);
          await play?.(state);
        },
      );
      await hands.run(0);
    }
    async function endTurn(): Promise<void> {
      await player.look();
      for (const press of [1, 2])
        await test.step(`End Turn ${press}`, () => hands.endTurn(page.locator('.end-turn button')));
    }

    await player.open('scenario=hints-first-room');
    await playUntilTold(['move']);
    await playUntilTold(['jump', 'cards', 'dodge', 'boxes', 'home'], async (state) => {
      if (state.screen === 'offer') {
        await hands.run(0);
        await player.reach('offer');
        await hands.choose(page.locator('.choice').first());
      } else await hands.run(state.room?.sealed ? wayTo(state, state.monsters) : 1);
    });
    await player.open('scenario=hints-bell');
    await playUntilTold(['ring', 'lives']);
    await hands.ring();
    await playUntilTold(['turn']);
    await player.look();
    await hands.play(page.locator('.hand button').filter({ hasText: '방어' }).first());
    await endTurn();
    await playUntilTold(['echo']);
    await player.open('scenario=hints-boss');
    await playUntilTold(['masks']);
    await player.open('scenario=hints-duel');
    await playUntilTold(['intents']);
    for (const lesson of ['rules', 'binding'] as const) {
      await endTurn();
      await playUntilTold([lesson]);
    }
    // Until it has been seen through a turn, the last of those would come before the dice.
    await endTurn();
    await player.pass(2 * HINT_MS.glanced);
    await player.open('scenario=hints-platform');
    // Jumping waits to be done, and comes first.
    await playUntilTold(['drop', 'map'], async ({ hero }) => {
      if (hero?.grounded && !shown.has('drop')) await hands.jump();
    });
    for (const [scenario, lessons] of Object.entries(TOLD_ON_ARRIVAL)) {
      await player.open(`scenario=hints-${scenario}`);
      await playUntilTold(lessons);
    }
    expect([...shown].sort()).toEqual([...LESSONS].sort());
  });
});
