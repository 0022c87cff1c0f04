import { BLOCK, GOLD, JADE, LANTERN_LIGHT, PAPER, SPIRIT } from '../paint/colours.ts';
import { STORM } from '../spells/palette.ts';
import type { CardLook } from './cardLook.ts';
import {
  aflame,
  all,
  bristling,
  byCaster,
  cut,
  dropped,
  glitter,
  lightning,
  onLanding,
  raised,
  ripples,
  scattered,
  shown,
  thrown,
  tremor,
} from './motifs.ts';

const SMOKE = 0xc8e0a0;
/** The lance is drawn pointing this far upward, in radians. */
const LANCE_TILT = 0.35;

const paperWard = byCaster(shown('fx/paper_ward', 0.8, 4), 42);
const blaze = (size: number) => raised('fx/blaze', size, { alpha: 0.9, lifeMs: 500, front: true });
const whirl = shown('fx/whirl', 1.7, 0, { turn: [0, 9], settleMs: 420, lifeMs: 520, tint: PAPER });

/** By the id of a card or a potion. */
export const TECHNIQUE_LOOKS: Record<string, CardLook> = {
  strike: { lunges: true },
  defend: { cast: paperWard },
  dig_in: { cast: all(paperWard, byCaster(tremor)) },
  sidestep: { cast: byCaster(whirl) },
  stone_wall: { cast: byCaster(all(raised('fx/stone_wall', 0.85), tremor), 62) },
  patience: { cast: byCaster(raised('fx/tortoise', 0.9), 58) },
  mountain_stance: { stays: true, cast: byCaster(raised('fx/mountain', 1.3, { alpha: 0.6 })) },
  thorn_hedge: { cast: byCaster(all(bristling, scattered('fx/heal', 10, 70))) },
  gate_slam: { blow: dropped('fx/gate', 1.1) },
  chestnut_burr: { blow: all(thrown('fx/burr', 0.55, { turn: [0, 6] }, JADE), onLanding(bristling)) },

  ember_flick: { atFoes: thrown('fx/blaze', 0.4, { turn: [-1.5, -1.5] }, LANTERN_LIGHT) },
  brand: { lunges: true, blow: onLanding(shown('fx/brand', 0.8, 0, { scale: [1.8, 0.8], settleMs: 120 })) },
  wildfire: { atFoes: onLanding(blaze(1.1)) },
  bellows: { atFoes: all(thrown('fx/typhoon', 0.5, { tint: LANTERN_LIGHT }), onLanding(blaze(1.4))) },
  moon_bonfire: { stays: true, cast: byCaster(raised('fx/blaze', 0.8), -78) },
  flashover: { blow: onLanding(all(shown('fx/fire_burst', 1.5), blaze(1.5), ripples(LANTERN_LIGHT, 3))) },
  mugwort_smoke: { atFoes: scattered('fx/dust', 8, 44, { tint: SMOKE, scale: [0.8, 1.9], lifeMs: 900, alpha: 0.7 }) },

  paper_charm: { blow: thrown('fx/charm', 0.55, { turn: [-2, 0.2] }) },
  paper_flurry: { cast: byCaster(scattered('fx/charm', 7, 80, { scale: [0.25, 0.45] })) },
  quick_cut: { lunges: true, blow: cut(1.3, 0.6) },
  WarLeap: { lunges: true, blow: cut(1.4, 1.1) },
  sword_dance: { entrance: byCaster(all(whirl, cut(1.6, 0.7), cut(1.6, -0.7))), blow: cut(1.1, -0.4) },
  finale: { blow: all(shown('fx/gong', 0.8, 26), onLanding(ripples(GOLD, 4))) },
  second_wind: { cast: byCaster(all(shown('fx/lantern', 0.7, 0), whirl), 46) },
  divination: { cast: byCaster(raised('fx/omen_table', 0.7), 56) },

  bash: { lunges: true, blow: onLanding(all(shown('fx/glint', 2.4, 0, { lifeMs: 340 }), ripples(PAPER, 1.6))) },
  Brandish: { lunges: true, blow: all(cut(2, 0.5), onLanding(whirl)) },
  drawn_blade: { lunges: true, blow: cut(4.5, -0.08) },
  mountain_splitter: {
    lunges: true,
    blow: all(cut(3.4, Math.PI / 2), onLanding(all(raised('fx/split_peak', 1.4), tremor))),
  },
  spirit_lance: {
    blow: all(thrown('fx/lance', 0.9, { turn: [LANCE_TILT, LANCE_TILT] }, STORM), onLanding(ripples(BLOCK, 1.8))),
  },
  gather_breath: { cast: byCaster(all(raised('fx/level_up', 1.2), aflame)) },
  find_the_gap: { atFoes: shown('fx/glint', 1.8, 0, { turn: [0, 1.6], lifeMs: 320 }) },
  blood_oath: { cast: byCaster(all(shown('fx/oath', 0.75, 6), glitter(SPIRIT)), 58) },
  mending_rite: { cast: byCaster(all(raised('fx/rite', 0.8), glitter(JADE)), 62) },

  thunder_water: { blow: lightning(STORM, 1.4) },
};
