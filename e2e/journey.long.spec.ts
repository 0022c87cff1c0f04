import type { Locator } from '@playwright/test';
import type { GameState } from '../src/app/state.ts';
import { createLanguage, type Language } from '../src/platform/language.ts';
import { SETTINGS_KEY } from '../src/platform/storage/local.ts';
import { loadContent } from '../tools/data/index.ts';
import { bySize } from '../tools/testing/size.ts';
import { PHONE, SCREENS } from './support/fingers.ts';
import { HANDS, type Hands } from './support/hands.ts';
import { menusOnly } from './support/menusOnly.ts';
import { wayTo } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const EACH_DEVICE = [
  ['keys', 'desktop', 'en'],
  ['mouse', 'desktop', 'ko'],
  ['touch', 'smallest', 'ko'],
  ['gamepad', 'smallest', 'en'],
] as const;
const IN_THE_OTHER_LANGUAGE = [
  ['keys', 'tablet', 'ko'],
  ['mouse', 'desktop', 'en'],
  ['touch', 'tablet', 'en'],
  ['gamepad', 'desktop', 'ko'],
] as const;
const JOURNEYS = [...EACH_DEVICE, ...bySize({ sample: [], full: [...IN_THE_OTHER_LANGUAGE] })];

function wayHome(state: GameState): number {
  return wayTo(
    state,
    state.fixtures.filter(({ kind }) => kind === 'exit'),
  );
}

/** One player with one device, who knows the controls by their names in one language. */
class Journey {
  constructor(
    private readonly player: Player,
    private readonly hands: Hands,
    private readonly t: Language['t'],
  ) {}

  async changeEveryKindOfSetting(): Promise<void> {
    const { hands, t, player } = this;
    const panel = player.page.getByRole('tabpanel');
    const turnTo = (tab: string) => hands.choose(this.find('tab', tab));
    await this.press('settings.heading');
    await hands.lower(panel.getByRole('slider').last());
    await turnTo('controls.heading');
    await hands.choose(player.button(t('remap.slot.keys', { action: t('remap.control.bag'), key: 'B' })));
    await hands.clearKey(this.find('button', 'remap.clear'));
    await turnTo('device.heading');
    await this.press('device.arrange', 'device.mirror', 'device.done');
    await turnTo('language.tab');
    // A note on who translated it may follow.
    await hands.choose(player.button(new RegExp(`^${t('language.name')}`)));
    await turnTo('assists.tab');
    await hands.choose(player.button('+3'));
    await turnTo('comfort.tab');
    await hands.choose(this.find('switch', 'comfort.outlines.name'));
    await turnTo('progress.tab');
    await expect(player.page.getByRole('tabpanel', { name: t('progress.tab') })).toBeVisible();
    await this.press('common.close');
  }

  async makeHeroAndSetOut(): Promise<void> {
    const { hands, t, player } = this;
    await this.press('roster.heading', 'creation.roll');
    await hands.write(player.page.getByRole('textbox'));
    await this.press('creation.create');
    await player.until(({ where }) => where === 'village');
    await hands.open('pause', this.find('button', 'pause.button'));
    await hands.choose(player.button(t('village.service.gate.purpose')));
    await this.press('gate.setOut');
    const start = await player.until(({ where, hero }) => where === 'descent' && hero?.grounded);
    await hands.jump();
    expect((await player.hero()).y).toBeLessThan(start.hero?.y ?? 0);
    await hands.open('map', this.find('button', 'map.name'));
    await this.press('common.close');
  }

  /** Runs east, and at whatever rises. */
  async fightToTheDuel(): Promise<void> {
    await this.runUntil(
      ({ screen }) => screen === 'duel',
      (state) => (state.room?.sealed ? wayTo(state, state.monsters) : 1),
    );
  }

  async winDuelAndGoHome(): Promise<void> {
    const { hands, t, player } = this;
    const playable = player.page.locator('.hand-card:not([data-refusal])').last();
    await player.reachTurn();
    await player.until(
      ({ screen }) => screen !== 'duel',
      async ({ duel }) => {
        if (duel?.phase !== 'hero') return;
        await ((await playable.isVisible())
          ? hands.play(playable)
          : hands.endTurn(this.find('button', 'table.endTurn')));
      },
    );
    await player.reach('reward');
    await this.press('reward.skip');
    await this.runUntil((state) => state.screen === 'play' && wayHome(state) === 0, wayHome);
    await hands.interact();
    // The boss's chest is still shut.
    await this.press('descent.goHome.action');
    await player.reach('result');
    await expect(player.page.getByRole('dialog', { name: t('result.outcome.cleared') })).toBeVisible();
    await this.press('result.continueHome');
  }

  /** Takes the last card of each offer on the way. */
  private async runUntil(isThere: (state: GameState) => boolean, way: (state: GameState) => number): Promise<void> {
    const { hands, player } = this;
    await player.until(isThere, async (state) => {
      if (state.screen !== 'offer') return hands.run(way(state));
      await hands.run(0);
      await player.reach('offer');
      await hands.choose(player.page.locator('.choice').last());
    });
    await hands.run(0);
  }

  private find(role: 'button' | 'tab' | 'switch', key: string): Locator {
    return this.player.page.getByRole(role, { name: this.t(key), exact: true }).last();
  }

  private async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.hands.choose(this.find('button', key));
  }
}

for (const [device, size, language] of JOURNEYS) {
  test.describe(`${device} alone, at ${size} size, in ${language}`, () => {
    const { width, height } = SCREENS[size];
    test.use({
      ...(device === 'touch' && PHONE),
      viewport: { width, height },
      locale: language,
      contextOptions: { reducedMotion: 'reduce' },
    });

    async function begin(player: Player, query: string): Promise<Journey> {
      await menusOnly(player.page);
      await player.open(query);
      return new Journey(player, await HANDS[device](player), createLanguage(loadContent(), language).t);
    }

    test('goes from the title through every tab of the settings and a new hero into a run', async ({
      page,
      player,
    }) => {
      const journey = await begin(player, '');
      await journey.changeEveryKindOfSetting();
      const stored = JSON.parse(await page.evaluate((key) => localStorage[`lanternfall/${key}`], SETTINGS_KEY));
      expect(stored.volumes.music).toBeLessThan(1);
      expect(stored).toMatchObject({
        bindings: { keys: { bag: ['KeyI'] } },
        touch: { mirrored: true },
        language,
        assists: { extraHearts: 3 },
        comfort: { outlines: true },
      });
      await journey.makeHeroAndSetOut();
    });

    test('wins an offer, a horde and the last boss, and goes home', async ({ player }) => {
      const journey = await begin(player, 'scenario=e2e-journey');
      await journey.fightToTheDuel();
      await journey.winDuelAndGoHome();
      expect(await player.state()).toMatchObject({ where: 'village', paused: false });
    });
  });
}
