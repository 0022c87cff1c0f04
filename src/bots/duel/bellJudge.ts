import { type Content, enemyDefOf, nthOrLast } from '../../content/index.ts';
import type { Enemy, TableCard } from '../../entities/index.ts';
import { growth } from '../../rules/duelMath.ts';
import { FACE_DOWN } from '../../systems/cards/core/index.ts';
import { actScale, echoOfTurn } from '../../systems/cards/echo/index.ts';
import { echoWorth } from '../../systems/queries/index.ts';
import type { SeenEcho } from '../view.ts';
import { type Appraiser, scarcity } from '../worth.ts';
import type { TurnJudge } from './judge.ts';
import { ImaginedDuel, type SeenDuel } from './seen.ts';

/** So much of a pack's health in act 1 is worth a point. */
const HEALTH_A_POINT = 5;
/** In points. Spirit that the room will give back is cheap. */
const WORTH = { spirit: 2, refunded: 0.5, mana: 0.3, kill: 1.5, shield: 8, bellPercent: 0.14, death: 1000 };
/** What a status is worth on one of the pack, and what a potion must do, against what is printed. */
const SHARE = { status: 0.2, potion: 3 };
/** An echo is taken to play for so many rounds, beside a weapon and actives that deal this much a second in act 1. */
const USUAL = { rounds: 5, damageASecond: 10, exposedGain: 0.5, slowedGain: 0.15, damageAnEnergy: 4, faintShare: 0.4 };

function pointsFor({ rules }: Content, act: number, health: number): number {
  return health / (HEALTH_A_POINT * growth(act, rules.duel.growthPerAct));
}

/** What an echo will do until the next ring. */
export function worthOfEcho(content: Content, act: number, cards: readonly TableCard[], isFaint = false): number {
  const { beats, beatMs, shield, faint } = content.rules.echo;
  const { damage, block, hasteMs, slowed, exposed, bell, renewedMs } = echoWorth(content, cards, act, isFaint);
  const gainedMs = hasteMs + beats * beatMs * (exposed * USUAL.exposedGain + slowed * USUAL.slowedGain);
  const health = damage + (gainedMs / 1000) * USUAL.damageASecond * actScale(content, act);
  // Each shield costs more than the last.
  const shields = Math.sqrt((block * USUAL.rounds) / shield.block);
  // One that renews itself is faint for less of its life.
  const lasting = 1 + USUAL.faintShare * (1 - faint.share) * Math.min(1, renewedMs / (beats * beatMs));
  return (
    pointsFor(content, act, health * USUAL.rounds * lasting) +
    shields * WORTH.shield +
    bell * USUAL.rounds * WORTH.bellPercent
  );
}

/** Judges the bell's one turn: by what the pack loses, what Spirit it costs, and the echo that it leaves. */
export class BellJudge implements TurnJudge {
  readonly energyWorth: number;
  private readonly spiritWorth: number;

  /** Without `echo`, it is blind to the echo. */
  constructor(
    private readonly content: Content,
    readonly appraiser: Appraiser,
    private readonly start: SeenDuel,
    private readonly echo: SeenEcho | null,
  ) {
    this.energyWorth = USUAL.damageAnEnergy * Math.max(1, ...start.duel.enemies.map((enemy) => this.worthOfHp(enemy)));
    this.spiritWorth = WORTH.spirit * scarcity(start.hero.spirit, appraiser.resources.maxSpirit);
  }

  worthOf(played: ImaginedDuel): number {
    const { content, appraiser } = this;
    const after = new ImaginedDuel(content, played);
    if (after.hero.spirit > 0) after.finishRound();
    const { duel, hero, run } = after;
    let worth = appraiser.effects(after.outerEffects) + hero.mana * WORTH.mana - this.priceOf(hero.spirit);
    worth += 100 * run.bell.charge * WORTH.bellPercent;
    for (const enemy of duel.enemies) worth += this.worthOfHarm(enemy);
    for (const id of run.build.potions)
      worth += SHARE.potion * Math.max(1, appraiser.effects(content.potions.get(id).effects));
    const drawn = played.duel.hand.filter(({ uid }) => uid === FACE_DOWN).length;
    return worth + this.worthOfNextEcho(played) + Math.min(drawn, played.duel.energy) * this.energyWorth;
  }

  private worthOfNextEcho({ turn }: ImaginedDuel): number {
    const { content, echo, start } = this;
    if (!echo) return 0;
    const cards = echoOfTurn(content, turn, echo.cards);
    const { act } = start.stats;
    return cards.length > 0 ? worthOfEcho(content, act, cards) : worthOfEcho(content, act, echo.cards, echo.isFaint);
  }

  private priceOf(spiritLeft: number): number {
    if (spiritLeft === 0) return WORTH.death;
    const lost = this.start.hero.spirit - spiritLeft;
    const refunded = Math.min(lost, this.appraiser.resources.maxSpirit * this.content.rules.bell.refundShare);
    return refunded * WORTH.refunded + (lost - refunded) * this.spiritWorth;
  }

  /** Of one point of its HP, from the bestiary's numbers for its kind. */
  private worthOfHp(enemy: Enemy): number {
    const { content } = this;
    const { bell, duel, echo } = content.rules;
    const { act } = this.start.stats;
    const { health } = content.monsters.get(enemy.monster);
    if (content.bosses.has(enemy.monster)) return pointsFor(content, act, (health * bell.boss.bodyShare) / enemy.maxHp);
    const scale = growth(act, duel.growthPerAct) * nthOrLast(bell.hpScale, act);
    const packHealth = health * echo.hordeHealthMultiplier * enemy.standsFor.length;
    return pointsFor(content, act, packHealth / (enemyDefOf(content, enemy.monster).maxHp * scale));
  }

  private worthOfHarm(enemy: Enemy): number {
    const { appraiser, content } = this;
    const { hp, maxHp, statuses, standsFor } = enemy;
    const { fromGroup, quarters } = content.rules.bell.mending;
    let worth = (maxHp - hp) * this.worthOfHp(enemy);
    if (hp === 0) {
      const mended = standsFor.length >= fromGroup ? appraiser.effect({ kind: 'quarters', amount: quarters }) : 0;
      return worth + standsFor.length * WORTH.kill + mended;
    }
    for (const [status, amount] of Object.entries(statuses))
      worth += SHARE.status * standsFor.length * appraiser.effect({ kind: 'status', status, amount, to: 'target' });
    return worth;
  }
}
