import { type AttackDef, Catalogue } from '../../content/index.ts';
import type { AttackKinds } from '../../systems/queries/index.ts';
import { blinkView } from './kinds/blink.ts';
import { boltView } from './kinds/bolt.ts';
import { burstView } from './kinds/burst.ts';
import { chargeView } from './kinds/charge.ts';
import { diveView } from './kinds/dive.ts';
import { eruptView } from './kinds/erupt.ts';
import { lobView } from './kinds/lob.ts';
import { paradeView } from './kinds/parade.ts';
import { pounceView } from './kinds/pounce.ts';
import { summonView } from './kinds/summon.ts';
import { swipeView } from './kinds/swipe.ts';
import { waveView } from './kinds/wave.ts';
import type { AttackView, ViewOf } from './view.ts';

const VIEWS: { [Kind in keyof AttackKinds]: ViewOf<Kind> } = {
  swipe: swipeView,
  pounce: pounceView,
  lob: lobView,
  bolt: boltView,
  charge: chargeView,
  burst: burstView,
  dive: diveView,
  wave: waveView,
  summon: summonView,
  erupt: eruptView,
  parade: paradeView,
  blink: blinkView,
};

const views = new Catalogue<AttackView>('view of an attack', Object.entries(VIEWS));

export const HAZARD_VIEWS = new Catalogue(
  'view of a hazard',
  views.all().flatMap(({ hazards = {} }) => Object.entries(hazards)),
);

export function attackViewOf(def: AttackDef): AttackView {
  const view = views.get(def.kind);
  return view.variant?.(def) ?? view;
}
