import { scarcity, USUAL_TURNS } from '../worth.ts';
import { afterRound } from './moves.ts';
import type { SeenDuel, SeenEnemy } from './seen.ts';
import type { Table } from './table.ts';

/** In points of an enemy's HP. */
const WORTH = { spirit: 1, mana: 0.3, nextBlock: 0.6, retained: 1.5, drawn: 0.5, minionHp: 0.35, death: 1000 };
/** What the turns to come are taken to hold. */
const USUAL = { hitsATurn: 2.2, attacksAnEnemy: 0.7, energyOnDamage: 0.65, blowToPace: 0.3, mostTurns: 4 };
/** What is yet to come counts for this share, and never for more of what is left to do: a win beats any promise. */
const PROMISE = 0.8;
/** What a potion must do to be drunk, as a multiple of what is printed on it. */
const THRIFT = { usual: 1.4, elite: 1, spare: 0.5 };

/** Says how good it is to end the turn with the table so. What it expects of later turns is fixed when it is made. */
export class Judge {
  /** What a point of energy buys, and the damage of a usual turn. */
  readonly energyWorth: number;
  private readonly pace: number;
  private readonly turnsAhead: number;
  private readonly spiritWorth: number;
  private readonly thrift: number;

  constructor(
    private readonly start: Table,
    { kind, isBeltFull }: SeenDuel,
  ) {
    const { appraiser, content, enemies, hero } = start;
    const { deck, maxSpirit } = appraiser.resources;
    const printed = deck.reduce((sum, { effects }) => sum + appraiser.effects(effects), 0);
    this.energyWorth = Math.max(1, printed / deck.reduce((sum, { cost }) => sum + cost, 1));
    this.pace = this.energyWorth * content.rules.duel.energy * USUAL.energyOnDamage;
    const turnsLeft = enemies.reduce((sum, { hp }) => sum + hp, 0) / this.pace;
    this.turnsAhead = Math.min(USUAL.mostTurns, Math.max(0.5, turnsLeft - 1));
    this.spiritWorth = WORTH.spirit * scarcity(hero.hp, maxSpirit);
    this.thrift = kind === 'boss' || isBeltFull ? THRIFT.spare : kind === 'elite' ? THRIFT.elite : THRIFT.usual;
  }

  worthOf(played: Table): number {
    const table = afterRound(played);
    const { hero, enemies, appraiser } = table;
    let [toDo, promise] = [0, this.promiseOfHero(played, table)];
    for (const enemy of enemies) {
      toDo += this.burdenOf(enemy);
      promise += this.promiseOf(enemy, hero.thorns);
    }
    let kept = table.gain + table.mana * WORTH.mana + hero.hp * this.spiritWorth;
    for (const { effects } of table.potions) kept += this.thrift * Math.max(1, appraiser.effects(effects));
    return kept - toDo + PROMISE * Math.min(toDo, promise) - (hero.hp <= 0 ? WORTH.death : 0);
  }

  /** The root makes it finish one enemy before it starts on the next. */
  private burdenOf({ hp, minion, intent }: SeenEnemy): number {
    const blow = this.pace * USUAL.blowToPace;
    const threat = intent.kind === 'Attack' ? (blow + intent.value * (intent.times ?? 1)) / 2 : blow;
    const summons = intent.kind === 'Summon' ? intent.value * blow : 0;
    return hp * (minion ? WORTH.minionHp : 1) + summons + threat * (1 + Math.sqrt(hp / this.pace));
  }

  private promiseOf({ hp, block, burn, vulnerable, daunted, strength }: SeenEnemy, thorns: number): number {
    const { pace, turnsAhead, start } = this;
    const { vulnerableMultiplier, dauntedMultiplier } = start.content.rules.duel;
    const burns = Math.min(burn, turnsAhead);
    const attacks = turnsAhead * USUAL.attacksAnEnemy;
    const opened = (Math.min(vulnerable, turnsAhead) * pace * (vulnerableMultiplier - 1)) / start.enemies.length;
    const spared = Math.min(daunted, turnsAhead) * pace * USUAL.blowToPace * (1 - dauntedMultiplier);
    const harm = burns * (burn - (burns - 1) / 2) + thorns * attacks + opened;
    return Math.min(hp, harm) + spared - strength * attacks - block * WORTH.nextBlock;
  }

  private promiseOfHero(played: Table, { hero, triggers, appraiser }: Table): number {
    const { start, turnsAhead, energyWorth } = this;
    const isPowered = triggers.length > start.triggers.length;
    const powers = isPowered ? appraiser.triggers(triggers.slice(start.triggers.length)) : 0;
    const draws = played.drawn * WORTH.drawn + Math.min(played.drawn, played.energy) * energyWorth;
    let promise = draws + (powers * turnsAhead) / USUAL_TURNS + hero.strength * USUAL.hitsATurn * turnsAhead;
    for (const { face } of played.hand) if (face.retain) promise += WORTH.retained;
    return promise + hero.block * WORTH.nextBlock - hero.burn - (hero.daunted + hero.vulnerable) * energyWorth * 0.3;
  }
}
