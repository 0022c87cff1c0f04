import type { Content } from '../../content/index.ts';
import type { Duel, Enemy, Fighter } from '../../entities/index.ts';
import { FACE_DOWN, faceAt, intentOf, livingEnemies, pipsOf, UNSEEN_DIE } from '../../systems/cards/core/index.ts';
import { type Appraiser, scarcity, USUAL_TURNS } from '../worth.ts';
import { bindingWorths } from './binding.ts';
import { ImaginedDuel, type SeenDuel } from './seen.ts';

/** In points of an enemy's HP. */
const WORTH = {
  spirit: 1,
  mana: 0.3,
  nextBlock: 0.6,
  retained: 1.5,
  drawn: 0.5,
  pip: 0.3,
  minionHp: 0.35,
  death: 1000,
};
/** What the turns to come are taken to hold. */
const USUAL = { hitsATurn: 2.2, attacksAnEnemy: 0.7, energyOnDamage: 0.65, blowToPace: 0.3, mostTurns: 4 };
/** What is yet to come counts for this share, and never for more of what is left to do: a win beats any promise. */
const PROMISE = 0.8;
/** What a potion must do to be drunk, as a multiple of what is printed on it. */
const THRIFT = { usual: 1.4, elite: 1, spare: 0.5 };

/** How a fighter is expected to fight in each turn: the hits that it makes and takes, and their damage. */
interface Habits {
  hitsMade: number;
  hitsTaken: number;
  dealt: number;
  taken: number;
}

export interface TurnJudge {
  readonly appraiser: Appraiser;
  /** What a point of energy buys. */
  readonly energyWorth: number;
  /** How good it is to end the turn with the duel so. */
  worthOf(played: ImaginedDuel): number;
}

/** For a duel that is fought to the end. What it expects of later turns is fixed when it is made. */
export class Judge implements TurnJudge {
  readonly energyWorth: number;
  /** The damage of a usual turn. */
  private readonly pace: number;
  private readonly turnsAhead: number;
  private readonly spiritWorth: number;
  private readonly thrift: number;
  private readonly bindings: ReadonlyMap<number, number>;
  private readonly habits: Record<'hero' | 'enemy', Habits>;

  constructor(
    private readonly content: Content,
    readonly appraiser: Appraiser,
    private readonly start: SeenDuel,
  ) {
    const { duel, hero, isBeltFull } = start;
    const { deck, maxSpirit } = appraiser.resources;
    const enemies = livingEnemies(duel);
    const printed = deck.reduce((sum, { effects }) => sum + appraiser.effects(effects), 0);
    this.energyWorth = Math.max(1, printed / deck.reduce((sum, { cost }) => sum + cost, 1));
    this.pace = this.energyWorth * content.rules.duel.energy * USUAL.energyOnDamage;
    const turnsLeft = enemies.reduce((sum, { hp }) => sum + hp, 0) / this.pace;
    this.turnsAhead = Math.min(USUAL.mostTurns, Math.max(0.5, turnsLeft - 1));
    this.spiritWorth = WORTH.spirit * scarcity(hero.spirit, maxSpirit);
    this.bindings = bindingWorths(content, appraiser, duel);
    this.thrift =
      duel.kind === 'boss' || isBeltFull ? THRIFT.spare : duel.kind === 'elite' ? THRIFT.elite : THRIFT.usual;
    const [blow, { length }] = [this.pace * USUAL.blowToPace, enemies];
    this.habits = {
      hero: { hitsMade: USUAL.hitsATurn, hitsTaken: USUAL.attacksAnEnemy, dealt: this.pace / 2, taken: blow },
      enemy: { hitsMade: USUAL.attacksAnEnemy, hitsTaken: 0, dealt: blow, taken: this.pace / length },
    };
  }

  worthOf(played: ImaginedDuel): number {
    const { content, appraiser } = this;
    const after = new ImaginedDuel(content, played);
    if (after.hero.spirit > 0) after.finishRound();
    const { duel, hero, run } = after;
    const mine = this.outlookOf(duel.hero, this.habits.hero);
    let [toDo, promise] = [
      0,
      this.promiseOfCards(played.duel) + mine.strength - mine.harm + duel.hero.block * WORTH.nextBlock,
    ];
    for (const enemy of duel.enemies) {
      if (enemy.hp === 0) continue;
      const its = this.outlookOf(enemy, this.habits.enemy);
      toDo += this.burdenOf(enemy);
      promise += Math.min(enemy.hp, its.harm + mine.counter) - its.strength - enemy.block * WORTH.nextBlock;
    }
    let kept = appraiser.effects(after.outerEffects) + hero.mana * WORTH.mana + hero.spirit * this.spiritWorth;
    kept += appraiser.effect({ kind: 'fillBell', amount: 100 * run.bell.charge });
    for (const { id, bound } of duel.enemies) if (bound) kept += this.bindings.get(id) ?? 0;
    for (const id of run.build.potions)
      kept += this.thrift * Math.max(1, appraiser.effects(content.potions.get(id).effects));
    return kept - toDo + PROMISE * Math.min(toDo, promise) - (hero.spirit === 0 ? WORTH.death : 0);
  }

  /** The root makes it finish one enemy before it starts on the next. */
  private burdenOf(enemy: Enemy): number {
    const [{ minion }, intent] = [enemy, intentOf(enemy)];
    let { hp } = enemy;
    for (const id in enemy.statuses)
      if (this.content.statuses.get(id).duel.dooms) hp = Math.max(1, hp - (enemy.statuses[id] ?? 0));
    const blow = this.pace * USUAL.blowToPace;
    const threat = intent.kind === 'Attack' ? (blow + intent.value * (intent.times ?? 1)) / 2 : blow;
    const summons = intent.kind === 'Summon' ? intent.value * blow : 0;
    return hp * (minion ? WORTH.minionHp : 1) + summons + threat * (Number(!enemy.stunned) + Math.sqrt(hp / this.pace));
  }

  /** What a fighter's statuses come to in the turns ahead: harm to it, more damage by it, and harm to each attacker. */
  private outlookOf({ statuses }: Fighter, { hitsMade, hitsTaken, dealt, taken }: Habits) {
    const outlook = { harm: 0, strength: 0, counter: 0 };
    for (const id in statuses) {
      const [stacks = 0, face] = [statuses[id], this.content.statuses.get(id).duel];
      const turns = Math.min(this.turnsAhead, stacks / face.decay);
      const stackTurns = turns * (stacks - (face.decay * (turns - 1)) / 2);
      outlook.harm += stackTurns * face.turnDamage + turns * taken * (face.takenMultiplier - 1);
      outlook.strength += stackTurns * face.attackBonus * hitsMade + turns * dealt * (face.dealtMultiplier - 1);
      // Stacks toward a lost turn are worth their share of a blow, and a leap is taken to find one other.
      if (face.freezesAt > 0) outlook.strength -= (dealt * stacks) / face.freezesAt;
      outlook.harm += (turns * taken * face.leapShare * Math.sign(this.start.duel.enemies.length - 1)) / 2;
      outlook.counter += stackTurns * face.counterDamage * hitsTaken;
    }
    return outlook;
  }

  /** Of the Powers played this turn, of what is left in the hand, and of the next die. */
  private promiseOfCards({ powers, hand, energy, dice }: Duel): number {
    const { content, appraiser, start, turnsAhead, energyWorth } = this;
    let [promise, drawn] = [dice.length > 0 ? (pipsOf(dice[0] ?? UNSEEN_DIE) - pipsOf(UNSEEN_DIE)) * WORTH.pip : 0, 0];
    for (const card of powers.slice(start.duel.powers.length)) {
      promise += (appraiser.triggers(faceAt(content, card).triggers) * turnsAhead) / USUAL_TURNS;
    }
    for (const card of hand) {
      if (card.uid === FACE_DOWN) drawn += 1;
      else if (faceAt(content, card).retain) promise += WORTH.retained;
    }
    return promise + drawn * WORTH.drawn + Math.min(drawn, energy) * energyWorth;
  }
}
