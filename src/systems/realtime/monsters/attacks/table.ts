import { type AttackDef, Catalogue } from '../../../../content/index.ts';
import type { AttackKind, HazardMotion } from './kind.ts';
import { blink } from './kinds/blink.ts';
import { bolt } from './kinds/bolt.ts';
import { burst } from './kinds/burst.ts';
import { charge } from './kinds/charge.ts';
import { dive } from './kinds/dive.ts';
import { erupt } from './kinds/erupt.ts';
import { lob } from './kinds/lob.ts';
import { parade } from './kinds/parade.ts';
import { pounce } from './kinds/pounce.ts';
import { summon } from './kinds/summon.ts';
import { swipe } from './kinds/swipe.ts';
import { wave } from './kinds/wave.ts';

/** Every kind of attack, by its name in attacks.json. */
export const ATTACK_KINDS = { swipe, pounce, lob, bolt, charge, burst, dive, wave, summon, erupt, parade, blink };

export type AttackKinds = typeof ATTACK_KINDS;

const kinds = new Catalogue<AttackKind>('kind of attack', Object.entries(ATTACK_KINDS));

export const MOTIONS = new Catalogue<HazardMotion>(
  'motion',
  kinds.all().flatMap(({ motions = [] }) => motions.map((motion) => [motion.kind, motion] as const)),
);

/** The entry was read with this kind's schema, so it has the fields that the kind expects. */
export function kindOf({ kind }: AttackDef): AttackKind {
  return kinds.get(kind);
}
