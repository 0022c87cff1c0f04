import type { Content } from '../../../content/index.ts';
import type { Echo, Monster } from '../../../entities/index.ts';
import { rollExploding } from '../../../rules/dice.ts';
import { px } from '../../../rules/units.ts';
import { maxSpiritOf } from '../../home/hero/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import {
  gainShields,
  gapTo,
  hastenActives,
  monsterMiddle,
  type StatusBearer,
  targetsOf,
  woundMonster,
} from '../../realtime/combat/index.ts';
import { actOf, emit, type Play, record } from '../../sim.ts';
import { ownerOf } from '../core/index.ts';
import type { EchoField, EchoHit, FieldFacts, HeroEvent } from './field.ts';

/** A boss whose body has just been beaten is still in the room for the rest of that tick. */
function isWithin(monster: Monster, x: number, y: number, reachPx: number): boolean {
  return monster.health > 0 && gapTo(monster, x, y) <= reachPx;
}

export function hasFoeInRange(play: Play): boolean {
  const { x, y } = heroMiddle(play);
  const reachPx = px(play.content.rules.echo.range);
  for (const monster of targetsOf(play)) if (isWithin(monster, x, y, reachPx)) return true;
  return false;
}

/** The echo at work on the world itself. */
export class RoomField implements EchoField<Monster> {
  readonly content: Content;
  readonly echo: Echo;
  readonly hero: StatusBearer;
  readonly act: number;

  constructor(private readonly play: Play) {
    this.content = play.content;
    this.echo = play.run.echo;
    this.hero = play.run;
    this.act = actOf(play).number;
  }

  foesWithin(tiles: number, from?: Monster): Monster[] {
    const { x, y } = from ? monsterMiddle(from) : heroMiddle(this.play);
    return targetsOf(this.play)
      .filter((monster) => monster !== from && isWithin(monster, x, y, px(tiles)))
      .sort((a, b) => gapTo(a, x, y) - gapTo(b, x, y));
  }

  factsOf(foe?: Monster): FieldFacts {
    const { hero, run } = this.play;
    return {
      night: run.night,
      spiritPercent: (100 * hero.spirit) / maxSpiritOf(this.content, hero).total,
      bellFull: run.bell.charge === 1,
      healthPercent: foe && (100 * foe.health) / foe.maxHealth,
      attacking: foe && foe.state === 'attack',
    };
  }

  tell(event: HeroEvent): void {
    record(this.play, { ...event, ...heroMiddle(this.play) });
  }

  showBolt(card: string, hit: number, to: Monster, from?: Monster): void {
    emit(this.play, 'echoBolt', {
      card,
      id: to.id,
      hit,
      leaps: from !== undefined,
      from: from ? monsterMiddle(from) : heroMiddle(this.play),
      to: monsterMiddle(to),
    });
  }

  showStatus(card: string, status: string, amount: number, foe?: Monster): void {
    const at = foe ? monsterMiddle(foe) : heroMiddle(this.play);
    emit(this.play, 'echoStatus', { card, status, amount, target: foe?.id ?? 'hero', ...at });
  }

  /** A ring staggers nothing, or it would call off every wind-up that the hero could dodge. */
  wound(foe: Monster, { card, hit, damage, isRing }: EchoHit): void {
    woundMonster(this.play, foe, {
      damage,
      by: card,
      echo: true,
      givers: [{ by: ownerOf(this.content, card), stacks: 1 }],
      pastShield: true,
      steady: isRing,
      numberDelayMs: hit * this.content.rules.echo.volleyGapMs,
    });
  }

  gainShield(): boolean {
    return gainShields(this.play, 1);
  }

  roll(): number {
    return rollExploding(this.play.run.rng.combat, this.content.rules.combat.maxRerolls);
  }

  readyActives(): void {
    hastenActives(this.play.run);
  }

  hasten(ms: number): void {
    hastenActives(this.play.run, ms);
  }
}
