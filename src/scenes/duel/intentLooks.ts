import type { Intent } from '../../content/index.ts';
import { LANTERN_LIGHT, SPIRIT } from '../paint/colours.ts';
import { all, byCaster, glitter, type Motif, onLanding, ripples, thrown, tremor } from './motifs.ts';

/** What a monster is seen to do on its turn. An attack is its own lunge. */
export const INTENT_LOOKS: Record<Intent['kind'], Motif | undefined> = {
  Attack: undefined,
  Defend: byCaster(tremor),
  Strengthen: byCaster(all(ripples(LANTERN_LIGHT, 2), glitter(LANTERN_LIGHT))),
  Weaken: all(byCaster(ripples(SPIRIT, 1.4)), thrown('fx/spirit_bolt', 1.5, {}, SPIRIT), onLanding(glitter(SPIRIT))),
  Summon: byCaster(ripples(SPIRIT, 3.4)),
};
