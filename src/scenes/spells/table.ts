import { Catalogue, type Content } from '../../content/index.ts';
import type { ActiveKinds } from '../../systems/queries/index.ts';
import { auraView } from './kinds/aura.ts';
import { boomerangView } from './kinds/boomerang.ts';
import { chainView } from './kinds/chain.ts';
import { coneView } from './kinds/cone.ts';
import { dartsView } from './kinds/darts.ts';
import { houndView } from './kinds/hound.ts';
import { kiteView } from './kinds/kite.ts';
import { lobView } from './kinds/lob.ts';
import { orbitView } from './kinds/orbit.ts';
import { totemView } from './kinds/totem.ts';
import { trailView } from './kinds/trail.ts';
import { waveView } from './kinds/wave.ts';
import type { ActiveView, ViewOf } from './view.ts';

const VIEWS: { [Kind in keyof ActiveKinds]: ViewOf<Kind> } = {
  darts: dartsView,
  cone: coneView,
  orbit: orbitView,
  aura: auraView,
  lob: lobView,
  trail: trailView,
  chain: chainView,
  wave: waveView,
  kite: kiteView,
  totem: totemView,
  boomerang: boomerangView,
  hound: houndView,
};

const views = new Catalogue<ActiveView>('view of an active', Object.entries(VIEWS));

export function activeViewOf({ actives }: Content, card: string): ActiveView {
  return views.get(actives.get(card).kind);
}
