import type { Content } from '../../../content/index.ts';
import type { Duel, DuelCard, Enemy, Refusal, UntimedEvent } from '../../../entities/index.ts';
import { isAlive } from '../../home/hero/index.ts';
import { answerDuelEvent } from './answers.ts';
import type { Core, CoreState, OuterEffect } from './core.ts';
import { UNSEEN_DIE } from './dice.ts';
import { type Move, makeMove } from './moves.ts';
import { letNextEnemyAct } from './turns.ts';

/** The uid of a card whose face is not known. */
export const FACE_DOWN = -1;

/** As many cards, with nothing to tell them apart. */
export function faceDown({ rules }: Content, cards: readonly DuelCard[]): DuelCard[] {
  const blank = { uid: FACE_DOWN, id: rules.duel.weaponCard, level: 1 };
  return cards.map(() => blank);
}

function copyOfEnemy(enemy: Enemy): Enemy {
  const { id, monster, hp, maxHp, block, statuses, givers, intents, intentIndex } = enemy;
  const { minion, called, standsFor, ruleCount, position } = enemy;
  return {
    id,
    monster,
    hp,
    maxHp,
    block,
    statuses,
    givers,
    intents,
    intentIndex,
    minion,
    called,
    standsFor,
    ruleCount,
    hitsTaken: enemy.hitsTaken,
    stunned: enemy.stunned,
    stolen: enemy.stolen,
    spare: enemy.spare,
    bound: enemy.bound,
    position,
  };
}

/**
 * Cards, intents and a fighter's statuses are replaced and never changed, so they are shared. The fields are written
 * out, since a search is mostly copying and a spread is several times slower.
 */
function copyOf(duel: Duel): Duel {
  const { kind, room, phase, phaseTicks, round, energy, hero, targetId, nextUid } = duel;
  const { resolved, dice, roll, keepsBlock, familiarsPlayed, answered } = duel;
  return {
    kind,
    room,
    phase,
    phaseTicks,
    round,
    energy,
    hero: { block: hero.block, statuses: hero.statuses, givers: hero.givers },
    enemies: duel.enemies.map(copyOfEnemy),
    targetId,
    nextUid,
    resolved,
    dice,
    roll,
    keepsBlock,
    familiarsPlayed,
    answered,
    toAct: duel.toAct.slice(),
    drawPile: duel.drawPile.slice(),
    hand: duel.hand.slice(),
    discardPile: duel.discardPile.slice(),
    exhaustPile: duel.exhaustPile.slice(),
    powers: duel.powers.slice(),
    played: duel.played.slice(),
  };
}

/** A duel to try things on, by the real rules and with no world round it. It has no luck: a shuffle turns cards face down, and a new die is unseen. */
export class DuelCopy implements Core {
  readonly duel: Duel;
  readonly hero: CoreState['hero'];
  readonly run: CoreState['run'];
  readonly boons: CoreState['boons'];
  readonly stats: CoreState['stats'];
  /** What has happened on this copy, and the effects that it would have had on the outside. */
  readonly events: UntimedEvent[] = [];
  readonly outerEffects: OuterEffect[] = [];
  /** The hero is left a point of Spirit whatever comes, so that a whole round's damage can be counted. */
  survivesAll = false;
  /** One is cast for each that is taken. */
  diceCast = 0;
  private answered = 0;

  constructor(
    readonly content: Content,
    { hero, run, boons, stats }: CoreState,
  ) {
    if (!run.duel) throw new Error('There is no duel to copy');
    this.duel = copyOf(run.duel);
    this.hero = { spirit: hero.spirit, mana: hero.mana };
    this.run = {
      duel: this.duel,
      pending: run.pending.slice(),
      counters: run.counters,
      quarters: run.quarters,
      build: { potions: run.build.potions.slice() },
      bell: { charge: run.bell.charge },
    };
    this.boons = boons;
    this.stats = stats;
  }

  /** Makes the move, and all that answers it. */
  play(move: Move): Refusal | null {
    const refusal = makeMove(this, move);
    this.settle();
    return refusal;
  }

  /** Ends the hero's turn, if it is on, and plays up to the start of the next, or to the end of the bell's round. */
  finishRound(): void {
    this.play({ type: 'endTurn' });
    while (this.duel.phase === 'enemies' && isAlive(this)) {
      letNextEnemyAct(this, this.duel);
      this.settle();
    }
  }

  emit(event: UntimedEvent): void {
    this.events.push(event);
    if (this.survivesAll && this.hero.spirit === 0) this.hero.spirit = 1;
  }

  shuffle(cards: readonly DuelCard[]): DuelCard[] {
    return faceDown(this.content, cards);
  }

  castDie(): number {
    this.diceCast += 1;
    return UNSEEN_DIE;
  }

  spawn(): Pick<Enemy, 'id' | 'position'> | null {
    return { id: Math.max(...this.duel.enemies.map(({ id }) => id)) + 1, position: null };
  }

  kill(): void {}

  tally(): void {}

  applyOuter(effect: OuterEffect): void {
    this.outerEffects.push(effect);
  }

  private settle(): void {
    for (let event = this.events[this.answered]; event; event = this.events[++this.answered]) {
      answerDuelEvent(this, this.duel, event);
    }
  }
}
