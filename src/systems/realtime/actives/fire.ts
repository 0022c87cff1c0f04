import type { ActiveKindId, ActiveLevel } from '../../../content/index.ts';
import type { HeldActive } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import type { ActiveKind } from './kind.ts';
import { aura } from './kinds/aura.ts';
import { boomerang } from './kinds/boomerang.ts';
import { chain } from './kinds/chain.ts';
import { cone } from './kinds/cone.ts';
import { darts } from './kinds/darts.ts';
import { hound } from './kinds/hound.ts';
import { kite } from './kinds/kite.ts';
import { lob } from './kinds/lob.ts';
import { orbit } from './kinds/orbit.ts';
import { totem } from './kinds/totem.ts';
import { trail } from './kinds/trail.ts';
import { wave } from './kinds/wave.ts';
import { levelOf } from './levels.ts';

const KINDS: { [Kind in ActiveKindId]: ActiveKind<Kind> } = {
  darts,
  cone,
  orbit,
  aura,
  lob,
  trail,
  chain,
  wave,
  kite,
  totem,
  boomerang,
  hound,
};

function runActive<Kind extends ActiveKindId>(
  play: Play,
  held: HeldActive,
  kind: Kind,
  level: ActiveLevel<Kind>,
): void {
  KINDS[kind].tend?.(play, held, level);
  if (held.cooldownTicks > 0 && --held.cooldownTicks > 0) return;
  const fired = KINDS[kind].fire(play, held, level);
  if (!fired) return;
  const { side, reach, from = heroMiddle(play) } = fired;
  held.cooldownTicks = ticks(level.cooldownMs);
  emit(play, 'activeFired', { card: held.id, level: held.level, awakened: held.awakened, ...from, side, reach });
}

export function fireActives(play: Play): void {
  for (const held of play.run.build.actives) {
    runActive(play, held, play.content.actives.get(held.id).kind, levelOf(play, held));
  }
}

/** Takes back all that the hero's cards have in the room. */
export function recallActives({ place, run }: Play): void {
  place.conjured = [];
  place.arrows = [];
  for (const held of run.build.actives) Object.assign(held, { activeTicks: 0, chargeTicks: 0 });
}
