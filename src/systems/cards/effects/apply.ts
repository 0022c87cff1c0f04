import type { Effect, EffectOf } from '../../../content/index.ts';
import type { Refusal } from '../../../entities/index.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { livingEnemies } from '../table/index.ts';
import type { Cast, EffectKind, EffectKinds } from './cast.ts';
import { ON_HERO } from './onHero.ts';
import { ON_RUN } from './onRun.ts';
import { ON_TABLE } from './onTable.ts';

const EFFECTS: EffectKinds<Effect['kind']> = { ...ON_TABLE, ...ON_HERO, ...ON_RUN };

function kindOf<Kind extends Effect['kind']>({ kind }: { kind: Kind } & EffectOf<Kind>): EffectKind<Kind> {
  return EFFECTS[kind];
}

/** In order, all at one target. They stop if the hero falls. */
export function applyEffects(play: Play, effects: readonly Effect[], cast: Cast): void {
  const { duel } = play.run;
  const target = duel && (livingEnemies(duel).find(({ id }) => id === cast.target)?.id ?? duel.targetId);
  for (const effect of effects) if (isAlive(play)) kindOf(effect).apply(play, effect, { ...cast, target });
}

export function whyNotApply(play: Play, effects: readonly Effect[]): Refusal | null {
  return effects.map((effect) => kindOf(effect).refusal?.(play, effect)).find(Boolean) || null;
}
