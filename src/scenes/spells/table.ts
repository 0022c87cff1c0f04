import type { Game } from '../../app/game.ts';
import { type ActiveLevel, Catalogue } from '../../content/index.ts';
import { keptIn } from '../../rules/lists.ts';
import { type ActiveKinds, behavioursOf, kindOfActive, writtenLevel } from '../../systems/queries/index.ts';
import { auraView } from './kinds/aura.ts';
import { batteryView } from './kinds/battery.ts';
import { boomerangView } from './kinds/boomerang.ts';
import { chainView } from './kinds/chain.ts';
import { coneView } from './kinds/cone.ts';
import { dartsView } from './kinds/darts.ts';
import { houndView } from './kinds/hound.ts';
import { kiteView } from './kinds/kite.ts';
import { lashView } from './kinds/lash.ts';
import { lobView } from './kinds/lob.ts';
import { lotsView } from './kinds/lots.ts';
import { mirrorView } from './kinds/mirror.ts';
import { orbitView } from './kinds/orbit.ts';
import { stompView } from './kinds/stomp.ts';
import { swoopView } from './kinds/swoop.ts';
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
  battery: batteryView,
  mirror: mirrorView,
  swoop: swoopView,
  lash: lashView,
  stomp: stompView,
  lots: lotsView,
};

const views = new Catalogue<ActiveView>('view of an active', Object.entries(VIEWS));

const viewsByLevel = new WeakMap<ActiveLevel, ActiveView>();

function withVariant(view: ActiveView, behaviours: string[]): ActiveView {
  const variant = behaviours.map((field) => view.variants?.[field]).find(Boolean);
  return variant ? { ...view, ...variant, things: { ...view.things, ...variant.things } } : view;
}

/** The view of its kind, as its behaviours now have it. */
export function activeViewOf({ content, world }: Pick<Game, 'content' | 'world'>, card: string): ActiveView {
  const active = content.actives.get(card);
  const held = world.run?.build.actives.find(({ id }) => id === card);
  if (!held) return views.get(active.kind);
  const level = writtenLevel(active, held);
  return keptIn(viewsByLevel, level, () =>
    withVariant(views.get(active.kind), behavioursOf(kindOfActive(content, card), level)),
  );
}
