/** A duel's statuses as they are given and as they bite, and what enemies do other than attack. */
import { barrelDrum, bellCluster, metal, scatter, thump, wood } from '../synth/instruments.ts';
import { after, type Signal, series } from '../synth/signal.ts';
import { ease, noise, pluck } from '../synth/sources.ts';
import { crackle, growl, throat } from '../synth/textures.ts';
import { LEVEL, type Recipe, type Recipes } from './recipe.ts';

function status(layers: Recipe['layers']): Recipe {
  return { level: LEVEL.plain - 1, room: 'chamber', layers };
}

const twig = (hz: number): Signal => wood(hz, { seconds: 0.025 });

export const STATUSES = {
  daunted: status(() => [
    pluck('A4', { seconds: 0.6, bend: (time) => -5 * ease((time - 0.08) / 0.3) }),
    bellCluster(1900, 0.35),
  ]),
  vulnerable: status(() => [
    crackle([1500, 3400], { seconds: 0.16 }),
    after(
      0.1,
      scatter([0, 0.06, 0.15], 1250, (hz) => metal(hz, { seconds: 0.14 })),
    ),
  ]),
  strength: status(() => [
    series(0.11, [barrelDrum(110, { seconds: 0.2, gain: 0.5 }), barrelDrum(147, { seconds: 0.3, gain: 0.6 })]),
    after(0.11, pluck('A4', { seconds: 0.5, bend: (time) => -7 * (1 - ease(time / 0.12)) })),
  ]),
  burn: status(() => [
    noise([300, 1400, 800], { seconds: 0.45, attack: 0.1, q: 0.8 }),
    crackle(2800, { seconds: 0.55, attack: 0.12, gain: 0.7 }),
  ]),
  thorns: status(() => [
    ...[1300, 1550, 1900, 2300, 2800].map((hz, index) => after(0.04 * index, twig(hz))),
    noise([1500, 4000], { seconds: 0.25, attack: 0.15, q: 5, gain: 0.4 }),
  ]),
  soaked: status(() => [
    noise([2400, 500], { seconds: 0.3, attack: 0.01, q: 1.2 }),
    ...(['D5', 'A5', 'F5'] as const).map((pitch, drop) =>
      after(0.1 * (drop + 1), pluck(pitch, { seconds: 0.12, bend: (time) => 60 * time })),
    ),
  ]),
  chill: status(() => [
    noise([3000, 6500], { seconds: 0.4, attack: 0.2, q: 6, gain: 0.6 }),
    scatter([0.12, 0.2, 0.3], 3400, (hz) => metal(hz, { seconds: 0.18 })),
  ]),
  doom: status(() => [
    noise([1800, 900], { seconds: 0.18, attack: 0.06, gain: 0.5 }),
    after(0.14, barrelDrum(82, { seconds: 0.45, gain: 0.7 })),
    after(0.14, throat([196, 185], 'ah', { seconds: 0.5, attack: 0.12, gain: 0.4 })),
  ]),
  dieRolled: status(() =>
    [0, 0.09, 0.16, 0.21, 0.24].map((at, bounce) => after(at, wood(900 + 130 * bounce, { seconds: 0.04 }))),
  ),
  scorch: status(() => [
    crackle([4200, 1800], { seconds: 0.35 }),
    noise([900, 400], { seconds: 0.2, attack: 0.01, gain: 0.7 }),
  ]),
  prick: status(() => [
    scatter([0, 0.03, 0.07], 2700, twig),
    noise([4500, 2500], { seconds: 0.1, q: 4, gain: 0.7 }),
    thump(240, { seconds: 0.06, gain: 0.4 }),
  ]),
  brace: status(() => [
    series(0.09, [wood(360, { seconds: 0.1 }), wood(300, { seconds: 0.12 })]),
    noise([1200, 600], { seconds: 0.15, attack: 0.03, gain: 0.6 }),
  ]),
  rally: status(() => [growl([140, 190, 230], 'ah', { seconds: 0.45, attack: 0.12 })]),
  hex: status(() => [
    throat([466, 415, 311], 'ee', { seconds: 0.5, attack: 0.1, gain: 0.5, flutter: { hz: 9, depth: 0.8 } }),
    noise([5000, 2200], { seconds: 0.5, attack: 0.15, q: 3 }),
  ]),
} satisfies Recipes;
