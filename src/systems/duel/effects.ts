import type { Effect } from '../../content/index.ts';
import type { Duel, Enemy } from '../../entities/index.ts';
import { healSpirit } from '../hero/index.ts';
import type { Play } from '../sim.ts';
import { attackOn, damageEnemy, gainBlock, gainStatus, livingEnemies } from './fighters.ts';

/** What an effect is being applied in, and at whom it was aimed. */
interface Cast {
  play: Play;
  duel: Duel;
  targetId: number;
}

type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

function enemiesFor({ duel, targetId }: Cast, to: 'target' | 'all'): Enemy[] {
  return livingEnemies(duel).filter(({ id }) => to === 'all' || id === targetId);
}

const EFFECTS: { [Kind in Effect['kind']]: (cast: Cast, effect: EffectOf<Kind>) => void } = {
  damage(cast, { amount, times, to }) {
    const { play, duel } = cast;
    for (let hit = 0; hit < times; hit++) {
      for (const enemy of enemiesFor(cast, to)) damageEnemy(play, duel, enemy, attackOn(play, enemy, amount));
    }
  },
  block: ({ play, duel }, { amount }) => gainBlock(play, 'hero', duel.hero, amount),
  status(cast, { status, amount, to }) {
    if (to === 'self') gainStatus(cast.play, 'hero', cast.duel.hero, status, amount);
    else for (const enemy of enemiesFor(cast, to)) gainStatus(cast.play, enemy.id, enemy, status, amount);
  },
  heal: ({ play }, { amount }) => healSpirit(play, amount),
};

function applyEffect<Kind extends Effect['kind']>(cast: Cast, kind: Kind, effect: EffectOf<Kind>): void {
  EFFECTS[kind](cast, effect);
}

export function applyEffects(play: Play, duel: Duel, effects: readonly Effect[], targetId = duel.targetId): void {
  for (const effect of effects) applyEffect({ play, duel, targetId }, effect.kind, effect);
}
