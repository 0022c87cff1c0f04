import type { Effect, EffectOf } from '../../../content/index.ts';
import type { Duel, Enemy } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { addCard, attackEnemy, damageEnemy, drawCards, gainBlock, gainStatus, livingEnemies } from '../table/index.ts';
import type { Cast, EffectKind } from './cast.ts';

type Counts = Record<NonNullable<EffectOf<'damage'>['per']>, (duel: Duel, victim: Enemy) => number>;

const COUNTS: Counts = {
  block: ({ hero }) => hero.block,
  thorns: ({ hero }) => hero.statuses.thorns ?? 0,
  burn: (_, { statuses }) => statuses.burn ?? 0,
  cardsPlayed: ({ played }) => played.length,
  round: ({ round }) => round,
};

function victims(duel: Duel, { target }: Cast, to: EffectOf<'damage'>['to']): Enemy[] {
  return livingEnemies(duel).filter(({ id }) => to === 'all' || (id === target) === (to === 'target'));
}

function inDuel<Kind extends Effect['kind']>(
  apply: (play: Play, duel: Duel, effect: EffectOf<Kind>, cast: Cast) => void,
): EffectKind<Kind> {
  return {
    apply: (play, effect, cast) => play.run.duel && apply(play, play.run.duel, effect, cast),
    refusal: ({ run }) => !run.duel && 'onlyInDuel',
  };
}

/** What acts on a duel. */
export const ON_TABLE = {
  damage: inDuel<'damage'>((play, duel, { amount, times, to, per }, cast) => {
    for (let hit = 0; hit < times; hit++) {
      for (const enemy of victims(duel, cast, to)) {
        const damage = amount * (per ? COUNTS[per](duel, enemy) : 1);
        (cast.isAttack ? attackEnemy : damageEnemy)(play, duel, enemy, damage, cast.source);
      }
    }
  }),
  block: inDuel<'block'>((play, duel, { amount }) => gainBlock(play, duel.hero, amount)),
  status: inDuel<'status'>((play, duel, { status, amount, to }, cast) => {
    for (const fighter of to === 'self' ? [duel.hero] : victims(duel, cast, to)) {
      gainStatus(play, fighter, status, amount, cast.source);
    }
  }),
  multiply: inDuel<'multiply'>((play, duel, { status, amount }, cast) => {
    for (const enemy of victims(duel, cast, 'target')) {
      gainStatus(play, enemy, status, (enemy.statuses[status] ?? 0) * (amount - 1), cast.source);
    }
  }),
  draw: inDuel<'draw'>((play, duel, { amount }) => drawCards(play, duel, amount)),
  energy: inDuel<'energy'>((play, duel, { amount }) => {
    duel.energy += amount;
    emit(play, 'energyGained', { amount });
  }),
  addCard: inDuel<'addCard'>((play, duel, { card, amount }) => {
    for (let copy = 0; copy < amount; copy++) addCard(play, duel, card);
  }),
};
