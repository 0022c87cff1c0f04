import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Device } from '../src/platform/input/index.ts';
import { PSEUDO_LANGUAGE } from '../src/platform/languageCodes.ts';
import { ROOT } from '../tools/root.ts';
import { BOSS_FIGHT_SHOTS } from '../tools/shots/bosses.ts';
import { DUNGEON_SHOTS } from '../tools/shots/dungeons.ts';
import { LAND_SHOTS } from '../tools/shots/land.ts';
import { PASSING_SHOTS } from '../tools/shots/moments.ts';
import { SHOTS } from '../tools/shots/scenes.ts';
import { SPELL_SHOTS } from '../tools/shots/spells.ts';
import { bySize } from '../tools/testing/size.ts';
import { seriousFaults } from './support/axe.ts';
import { discomforts } from './support/discomforts.ts';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { englishLeft, hasLanguageFont, preferLanguage } from './support/language.ts';
import { menusOnly, skipPainting, whilePainted } from './support/menusOnly.ts';
import { Pad } from './support/pad.ts';
import type { Player } from './support/player.ts';
import { outOfReach } from './support/reach.ts';
import { spills } from './support/spills.ts';
import { expect, test } from './support/test.ts';

/** These differ from a fight only on the canvas. */
const { wilds: _, ...SCENERY } = {
  ...DUNGEON_SHOTS,
  ...LAND_SHOTS,
  ...SPELL_SHOTS,
  ...PASSING_SHOTS,
  ...BOSS_FIGHT_SHOTS,
};
/** For each screen that is swept, those that show nothing on the page that it does not. */
const STAND_INS = {
  title: ['pad-title'],
  'dice-tumbling': ['dice'],
  horde: [
    'many-relics',
    'start',
    'secured',
    'pad-prompt',
    'comfort-horde',
    'echo-ring',
    'echo-bolt',
    'crowd-echo',
    'familiar-echo',
  ],
  'offer-pairs': ['offer'],
  'reward-elite': ['reward'],
  'full-hand': ['duel', 'aim', 'comfort-duel'],
  'boss-rule': ['boss-duel', 'intent'],
  'pause-spoils': ['pause-build'],
  'every-card': ['pause-deck'],
  'bell-duel': ['bell-rung', 'many-relics-duel'],
  notice: ['settings-sound'],
  bag: ['bag-habit'],
};
/** The error page is no menu: the game has stopped under it. */
const LEFT_OUT = [...Object.keys(SCENERY), ...Object.values(STAND_INS).flat(), 'failure'];

/** Larger text is the harder fit, so the usual size is looked at only on the smallest screen and the largest. */
const VIEWS = {
  smallest: { size: 'smallest', device: 'touch', isLarge: [true, false] },
  usual: { size: 'smallest', device: 'touch', isLarge: [false] },
  pad: { size: 'smallest', device: 'pad', isLarge: [true] },
  notched: { size: 'notched', device: 'touch', isLarge: [true] },
  widest: { size: 'widest', device: 'touch', isLarge: [true] },
  tablet: { size: 'tablet', device: 'touch', isLarge: [true] },
  desktop: { size: 'desktop', device: 'keys', isLarge: [true, false] },
} as const;
type View = keyof typeof VIEWS;

/** English is the longer, so a sample has it in every view and Korean in the tightest. Each list ends where arrows are tried. */
const ALL_VIEWS: View[] = ['smallest', 'pad', 'notched', 'widest', 'tablet', 'desktop'];
const KOREAN_VIEWS = bySize<View[]>({ sample: ['desktop', 'smallest'], full: ALL_VIEWS.toReversed() });
const PACK_VIEWS = bySize<View[]>({ sample: ['smallest'], full: ALL_VIEWS.toReversed() });
const PACKS = readdirSync(join(ROOT, 'languages'));
const OTHER_LANGUAGES: [string, View[]][] = [
  ...PACKS.map((code): [string, View[]] => [code, PACK_VIEWS]),
  [PSEUDO_LANGUAGE, ['usual']],
];

/** By a press that means nothing, so that the prompts change and the pose does not. */
function pickUp(player: Player, device: Device): Promise<void> {
  if (device === 'pad') return new Pad(player).press('home');
  if (device === 'keys') return player.page.keyboard.press('F9');
  return player.page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
}

/** The styles' side of the switch, since going to Settings would close the screen. */
function enlargeText(page: Page, isOn: boolean): Promise<void> {
  return page.evaluate((large) => {
    document.documentElement.dataset.comfort = large ? 'reducedMotion largeText' : 'reducedMotion';
  }, isOn);
}

/** Each fault once, with the places where it was found. */
class Findings {
  private readonly places = new Map<string, string[]>();

  hasAll(faults: string[]): boolean {
    return faults.every((fault) => this.places.has(fault));
  }

  add(place: string, faults: string[]): void {
    for (const fault of new Set(faults)) this.places.set(fault, [...(this.places.get(fault) ?? []), place]);
  }

  list(): string[] {
    return [...this.places].map(([fault, places]) => `${fault} (${places.join('; ')})`);
  }
}

async function look(player: Player, fingers: Fingers, name: View, language: string, found: Findings): Promise<void> {
  const { page } = player;
  const view = VIEWS[name];
  const place = `${view.size} ${view.device} ${language}`;
  if (page.viewportSize()?.width !== SCREENS[view.size].width) await fingers.hold(SCREENS[view.size]);
  await pickUp(player, view.device);
  await player.pass(20);
  for (const isLarge of view.isLarge) {
    const [, ...faults] = await Promise.all([enlargeText(page, isLarge), discomforts(page), spills(page)]);
    const where = isLarge ? `${place} large` : place;
    if (!found.hasAll(faults.flat())) {
      await whilePainted(page, () => page.screenshot({ path: test.info().outputPath(`${where}.png`) }));
    }
    found.add(where, faults.flat());
  }
  if (language === 'ko') found.add(place, await englishLeft(page));
}

async function expectStartToPause(player: Player): Promise<void> {
  const { paused, screen } = await player.state();
  if (paused || screen === 'title') return;
  const pad = new Pad(player);
  await pad.press('start');
  await expect(player.button('Resume')).toBeFocused();
  await pad.press('start');
  expect(await player.state()).toMatchObject({ paused, screen });
}

test.describe.configure({ mode: 'parallel' });
test.use({ ...PHONE, viewport: SCREENS.smallest, contextOptions: { reducedMotion: 'reduce' } });

test('the system has a font for each language that needs one', async ({ page, player }) => {
  await menusOnly(page);
  await player.open('');
  for (const code of PACKS) {
    await preferLanguage(page, code);
    const advice = `Install a font that languages/${code}/pack.json names. On Debian: apt-get install fonts-noto-cjk`;
    expect(await hasLanguageFont(page), advice).toBe(true);
  }
});

for (const [name, { query, pose }] of Object.entries(SHOTS).filter(([shot]) => !LEFT_OUT.includes(shot))) {
  test(`${name} can be read and worked at every size, in every language and a longer one`, async ({ page, player }) => {
    const [fingers, found] = [await Fingers.on(page), new Findings()];
    await menusOnly(page);
    await skipPainting(page);
    await player.open(query);
    await pose(player);
    found.add('smallest en', await whilePainted(page, () => seriousFaults(page)));
    for (const view of ALL_VIEWS) await look(player, fingers, view, 'en', found);
    // Up is also a jump, which some menus ignore for their first half second.
    await player.pass(400);
    found.add('desktop en', await outOfReach(page));
    await preferLanguage(page, 'ko');
    if (bySize({ sample: false, full: true }))
      found.add('desktop ko', await whilePainted(page, () => seriousFaults(page)));
    for (const view of KOREAN_VIEWS) await look(player, fingers, view, 'ko', found);
    await pickUp(player, 'keys');
    await player.pass(20);
    found.add('smallest ko', await outOfReach(page));
    for (const [language, views] of OTHER_LANGUAGES) {
      await preferLanguage(page, language);
      for (const view of views) await look(player, fingers, view, language, found);
    }
    expect.soft(found.list()).toEqual([]);
    await preferLanguage(page, 'en');
    await expectStartToPause(player);
  });
}
