import type { ActiveKindId } from '../../content/index.ts';
import { gust } from '../effects/sprays.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { FOXFIRE, SALT, STORM } from '../spells/palette.ts';
import type { CardLook } from './cardLook.ts';
import {
  all,
  byCaster,
  cut,
  facingOf,
  glitter,
  lightning,
  type Motif,
  onLanding,
  raised,
  ripples,
  scattered,
  shown,
  thrown,
  tremor,
} from './motifs.ts';

const GUST_PX = 260;
/** A kite flies this far over the hero's chest, and behind, clear of the numbers over the hat. */
const ALOFT_PX = 72;

const fanning: Motif = (scene) => gust(scene.caster, facingOf(scene), GUST_PX);
const whirlwind = (size: number) => onLanding(shown('fx/whirl', size, 0, { turn: [0, 8], settleMs: 400, tint: STORM }));
const alongFloor =
  (motif: Motif): Motif =>
  (scene) =>
    motif({
      ...scene,
      nth: 0,
      caster: { ...scene.caster, y: scene.floor },
      target: { ...scene.target, y: scene.floor },
    });
const drumming = (aheadPx: number, abovePx: number) => byCaster(shown('fx/drum', 1.25, abovePx), aheadPx);
const pounce = (name: string, size: number) => thrown(name, size, { lifeMs: 620 }, PAPER);
const post = (name: string, size: number, aheadPx: number) => byCaster(all(raised(name, size), tremor), aheadPx);

/** An active looks in a duel as its other face does in real time: plain, and then awakened. */
export const ACTIVE_LOOKS: Record<ActiveKindId, readonly [CardLook, CardLook]> = {
  darts: [
    { blow: thrown('fx/talisman', 1.6) },
    { blow: all(thrown('fx/talisman_gold', 1.5), onLanding(scattered('fx/talisman', 6, 70))) },
  ],
  cone: [
    { cast: fanning, blow: whirlwind(1.1) },
    { cast: all(fanning, byCaster(shown('fx/typhoon', 1.9), 16)), blow: whirlwind(1.9) },
  ],
  orbit: [
    { cast: byCaster(all(scattered('fx/bead', 8, 60), shown('fx/rosary', 0.42, 0, { turn: [0, 2] }))) },
    {
      cast: byCaster(all(scattered('fx/lotus_bead', 12, 84), shown('fx/rosary', 0.6, 0, { turn: [0, 2] }))),
      blow: thrown('fx/lotus_bead', 1.4),
    },
  ],
  aura: [
    {
      stays: true,
      cast: byCaster(shown('fx/salt_ring', 0.5)),
      blow: onLanding(scattered('fx/salt_crystal', 7, 46, { tint: SALT })),
    },
    {
      stays: true,
      cast: byCaster(shown('fx/holy_ring', 0.6, 0, { turn: [0, 1] })),
      blow: raised('fx/lotus', 1.3, { front: true }),
    },
  ],
  lob: [
    { blow: all(thrown('fx/bean', 1.4, { turn: [0, 6] }), onLanding(scattered('fx/bean', 6, 50, { fallPx: 50 }))) },
    { blow: all(thrown('fx/rice_dumpling', 1.6, { turn: [0, 6] }), onLanding(raised('fx/porridge', 1.2))) },
  ],
  trail: [
    { atFoes: all(thrown('fx/fox_spirit', 1.3, {}, FOXFIRE), onLanding(raised('fx/foxfire', 1.7, { front: true }))) },
    { stays: true, cast: byCaster(raised('fx/fox_tails', 2), -8), atFoes: thrown('fx/fox_spirit', 2, {}, FOXFIRE) },
  ],
  chain: [
    { cast: byCaster(glitter(STORM)), blow: lightning(STORM, 1) },
    { cast: byCaster(shown('fx/thunder_cloud', 1.25, 84), 96), blow: lightning(GOLD, 1.8) },
  ],
  wave: [
    { cast: drumming(40, 6), blow: alongFloor(thrown('fx/drum_wave', 1.1, {}, STORM)) },
    {
      cast: all(drumming(-46, 6), drumming(-22, 46), drumming(22, 46), drumming(46, 6)),
      blow: alongFloor(thrown('fx/drum_wave_gold', 1.3)),
    },
  ],
  kite: [
    { stays: true, cast: byCaster(shown('fx/kite', 1.1, ALOFT_PX), -68), blow: lightning(STORM, 1.6) },
    {
      stays: true,
      cast: byCaster(shown('fx/kite_gold', 1.2, ALOFT_PX), -68),
      blow: all(lightning(GOLD, 2), ripples(GOLD, 2.4)),
    },
  ],
  totem: [
    { cast: post('fx/jangseung', 1.1, 52) },
    { stays: true, cast: all(post('fx/jangseung_general', 0.95, -56), post('fx/jangseung_lady', 0.95, -98)) },
  ],
  boomerang: [
    { blow: all(thrown('fx/sickle', 1.5, { turn: [0, 11] }), cut(1.1, 0.5)) },
    { blow: all(thrown('fx/moon_blade', 0.9, { turn: [0, 11] }), cut(1.9, 0.5)) },
  ],
  hound: [
    { stays: true, entrance: byCaster(shown('fx/sapsal_leap', 0.65, -5), 54), blow: pounce('fx/sapsal_leap', 0.8) },
    {
      stays: true,
      entrance: byCaster(shown('fx/haetae_leap', 0.9, -4), 58),
      blow: all(pounce('fx/haetae_leap', 1.2), onLanding(shown('fx/fire_burst', 1.2))),
    },
  ],
};
