import type { Scenario } from '../../../src/content/index.ts';
import type { Swing } from '../../../src/entities/index.ts';
import type { ArtManifest } from '../../../src/platform/art.ts';
import { px, ticks } from '../../../src/rules/units.ts';
import { HeroView } from '../../../src/scenes/actors/hero.ts';
import { burstsFor } from '../../../src/scenes/effects/bursts.ts';
import { Particles } from '../../../src/scenes/effects/particles.ts';
import { heroOf } from '../../../src/systems/queries/index.ts';
import { shipped as content } from '../../testing/shipped.ts';
import type { Cell } from './sheet.ts';
import { type Studio, studioCell } from './studio.ts';

const SIZE = { w: 131, h: 124 };
const SWING_SIZE = { w: 147, h: 120 };
/** From the blow, or from the release of an arrow. */
const SWING_MOMENTS_MS = [-300, -200, -110, -30, 0, 50, 130, 240];

type Direction = (studio: Studio, view: HeroView) => void;
const moving =
  (vx: number, vy: number): Direction =>
  ({ place }) => {
    Object.assign(place.avatar.body, { vx, vy, grounded: vy === 0 });
  };

/** How each state is brought about, and the moments after it that are pictured. */
const STATES: Record<string, [Direction, number[]]> = {
  idle: [moving(0, 0), [0]],
  run: [moving(250, 0), [0, 45, 90, 135, 180, 270]],
  jump: [moving(250, -600), [0]],
  apex: [moving(250, 1), [0]],
  fall: [moving(250, 600), [0]],
  land: [({ hear, feet }) => hear({ type: 'heroLanded', t: 0, ...feet, speed: 640 }), [0]],
  flip: [({ hear, feet }) => hear({ type: 'heroJumped', t: 0, ...feet, air: true }), [20, 70, 140]],
  hurt: [({ hear }) => hear({ type: 'heroHurt', t: 0, quarters: 1, left: 1 }), [0, 100]],
  dies: [
    ({ hear, game: { world } }) => {
      const cause = { kind: 'spikes' } as const;
      Object.assign(world.run ?? {}, { ending: { outcome: 'died' } });
      hear({ type: 'heroDied', t: 0, cause });
    },
    [100, 300, 500, 750, 1000, 1200],
  ],
  shielded: [({ game: { world } }) => Object.assign(world.run ?? {}, { shields: 2 }), [0]],
  revived: [({ hear, feet }) => hear({ type: 'heroRevived', t: 0, ...feet }), [100, 250]],
  asleep: [({ place }) => Object.assign(place.avatar, { asleep: true }), [0]],
  wakes: [({ timeline }) => timeline.mark('hero', 'woke', 0), [40, 120, 220, 340, 480]],
};

function heroCell(
  art: ArtManifest,
  label: string,
  hero: Scenario['hero'],
  now: number,
  direct: Direction,
  size = SIZE,
): Cell {
  return studioCell(art, { label, ...size }, { hero }, (studio) => {
    const view = new HeroView(studio.timeline);
    Object.assign(studio.place.avatar.body, studio.feet, { grounded: true });
    direct(studio, view);
    view.paint(studio.pictureAt(now), studio.place);
  });
}

function holding(mainHand?: string, offHand?: string): Direction {
  return ({ game }) => {
    const hero = heroOf(game);
    const held = (item?: string) => (item ? { item, enchant: 0 } : undefined);
    const ammoKind = mainHand && content.items.get(mainHand).ammoKind;
    Object.assign(hero.equipment, { mainHand: held(mainHand), offHand: held(offHand) });
    hero.ammo = content.items.all().find((item) => item.kind === 'ammo' && item.ammoKind === ammoKind)?.id ?? null;
  };
}

function swingCell(art: ArtManifest, weapon: string | undefined, ms: number): Cell {
  const { melee, ranged } = content.rules.combat;
  const style: Swing['style'] = weapon && content.items.get(weapon).ammoKind ? 'shot' : 'slash';
  const direct: Direction = (studio, view) => {
    const { game, place, feet } = studio;
    holding(weapon)(studio, view);
    place.avatar.body.x -= SWING_SIZE.w / 8;
    const blowMs = style === 'shot' ? ranged.releaseMs : melee.impactMs;
    place.avatar.swing = { style, ticks: ticks(blowMs + ms), side: 1, target: null, spoilt: false };
    if (style === 'shot') return;
    const arc = new Particles();
    arc.add(0, burstsFor({ type: 'swingLanded', t: 0, ...feet, side: 1, reach: px(melee.reach) }, game));
    arc.paint(studio.pictureAt(ms), 'behind');
  };
  return heroCell(art, `${weapon ?? 'bare hands'} ${ms}`, {}, ms, direct, SWING_SIZE);
}

/** The hero in each state, swinging each kind of weapon, holding each thing, and in each class. */
export function heroCells(art: ArtManifest): Cell[][] {
  const inHand = (slot: string) => content.items.all().filter((item) => item.slot === slot);
  const oneOfEachKind = new Map(inHand('mainHand').map(({ kind, id }) => [kind, id])).values();
  const races = content.races.ids();
  return [
    Object.entries(STATES).flatMap(([state, [direct, moments]]) =>
      moments.map((ms) => heroCell(art, `${state} ${ms}`, {}, ms, direct)),
    ),
    ...[...oneOfEachKind, undefined].map((weapon) => SWING_MOMENTS_MS.map((ms) => swingCell(art, weapon, ms))),
    [
      ...inHand('mainHand').map(({ id }) => heroCell(art, id, {}, 0, holding(id))),
      ...inHand('offHand').map(({ id }) => heroCell(art, id, {}, 0, holding(undefined, id))),
      ...content.classes
        .ids()
        .filter((id) => content.classes.get(id).hero)
        .map((id, index) =>
          heroCell(art, id, {}, 0, ({ game }) => {
            Object.assign(heroOf(game), {
              class: id,
              race: races[index % races.length],
              gender: index % 2 ? 'f' : 'm',
            });
          }),
        ),
    ],
  ];
}
