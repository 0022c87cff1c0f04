import type { Content, Effect } from '../../../content/index.ts';
import {
  type Duel,
  type DuelCard,
  type Enemy,
  type Hero,
  MOST_COUNTED,
  type Run,
  tallyDamage,
  type UntimedEvent,
} from '../../../entities/index.ts';
import { rollExploding } from '../../../rules/dice.ts';
import { clamp } from '../../../rules/geometry.ts';
import { shuffled } from '../../../rules/rng.ts';
import { guardNow, loadoutOf, maxSpiritOf, perkOf } from '../../home/hero/index.ts';
import { killMonster } from '../../realtime/combat/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { type Play, record } from '../../sim.ts';
import { type Cast, type Core, type CoreStats, type OuterEffect, ownerOf, resolveEffects } from '../core/index.ts';
import { freePosition, monsterOf } from '../staging/index.ts';
import { applyOuterEffect } from './outer.ts';

function coreStatsOf(play: Play): CoreStats {
  const { startingBlock, energy, handSize } = play.content.rules.duel;
  const { aboveGuard, max } = startingBlock;
  const guard = guardNow(play);
  return {
    act: play.content.acts.get(play.run.act).number,
    night: play.run.night,
    maxSpirit: maxSpiritOf(play.content, play.hero).total,
    manaShieldPercent: perkOf(play, 'manaShieldPercent'),
    openingBlock: clamp(guard - aboveGuard, 0, max) + perkOf(play, 'duelBlock'),
    energy: Math.max(1, energy - perkOf(play, 'lessEnergy')),
    handSize: Math.max(1, handSize - perkOf(play, 'fewerCards')),
    retainCards: perkOf(play, 'retainCards'),
    bellTurns: 1 + perkOf(play, 'bellTurns'),
    echo: play.run.echo.cards,
  };
}

/** The core at work on the world itself. It is made afresh for each command or event, so that its stats are current. */
export class WorldCore implements Core {
  readonly content: Content;
  readonly hero: Hero;
  readonly run: Run;
  private knownStats: CoreStats | undefined;

  constructor(private readonly play: Play) {
    this.content = play.content;
    this.hero = play.hero;
    this.run = play.run;
  }

  get boons(): Core['boons'] {
    return loadoutOf(this.play).triggers;
  }

  get stats(): CoreStats {
    this.knownStats ??= coreStatsOf(this.play);
    return this.knownStats;
  }

  emit(event: UntimedEvent): void {
    record(this.play, event);
  }

  shuffle(cards: readonly DuelCard[]): DuelCard[] {
    return shuffled(this.run.rng.deck, cards);
  }

  castDie(): number {
    const die = rollExploding(this.run.rng.deck, this.content.rules.combat.maxRerolls);
    return Math.min(MOST_COUNTED, die + perkOf(this.play, 'dieBonus'));
  }

  spawn(kind: string, duel: Duel): Pick<Enemy, 'id' | 'position'> {
    const position = freePosition(this.play, duel);
    const monster = spawnMonster(this.play, { kind, at: position, room: duel.room, source: 'summoned', duelist: true });
    monster.risingTicks = 0;
    return { id: monster.id, position };
  }

  kill(enemy: Enemy): void {
    killMonster(this.play, monsterOf(this.play, enemy));
  }

  tally(damage: number, source: string, shares: Record<string, number> = { [source]: 1 }): void {
    const whole = Object.values(shares).reduce((sum, share) => sum + share, 0);
    for (const [giver, share] of Object.entries(shares)) {
      tallyDamage(this.run, ownerOf(this.content, giver), 'duel', (damage * share) / whole);
    }
  }

  applyOuter(effect: OuterEffect, cast: Cast): void {
    applyOuterEffect(this.play, effect, cast);
  }
}

export function applyEffects(play: Play, effects: readonly Effect[], cast: Cast): void {
  resolveEffects(new WorldCore(play), effects, cast);
}
