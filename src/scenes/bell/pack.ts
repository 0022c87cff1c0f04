import type { Game } from '../../app/game.ts';
import { type Duel, type Enemy, type Monster, middleOf, type Place } from '../../entities/index.ts';
import { distance } from '../../rules/geometry.ts';
import { bellOutlook } from '../../systems/queries/index.ts';
import { fighterMiddle, stageToScreen } from '../actors/fighters.ts';
import type { MonstersView } from '../actors/monsters.ts';
import { GOLD, PAPER, WHITE } from '../paint/colours.ts';
import { afterglow, easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import type { Thread } from './threads.ts';
import { lightShare, sinceRipple } from './timing.ts';

/** Colder than the called, so that they are not taken for fighters. */
const HELD = { tint: 0xc8d0f4, flashMs: 220, spunAfterMs: 40, spinMs: 260, asideBrightness: 0.55 };
const PULSE_MS = 420;
const TALISMAN = { slapMs: 240, scale: 1.45, shiverPx: 0.9 };
const WOUNDING_LIGHT = 0.55;

/** What ending the turn now would do to one group, and since when it would banish them. */
interface Fate {
  share: number;
  doomedAt: number | null;
}

interface Member {
  monster: Monster;
  enemy: Enemy;
  /** The time since the ripple reached it. */
  heldMs: number;
}

/** Those for whom the called stand, lit where they are frozen. */
export class HeldPack {
  private fates = new Map<number, Fate>();
  private isStale = true;
  private readonly struckAt = new Map<number, number>();

  constructor(private readonly monsters: MonstersView) {}

  /** An outlook plays the round out on a copy, so it is asked for only after something has happened. */
  noteChange(): void {
    this.isStale = true;
  }

  noteBlow(id: number, at: number): void {
    this.struckAt.set(id, at);
  }

  /** Paints them, and returns their threads. */
  paint(picture: Picture, place: Place, duel: Duel, rungMs: number): Thread[] {
    const { game, now } = picture;
    if (this.isStale) this.foresee(game, now);
    const members = duel.enemies.flatMap((enemy) =>
      place.monsters
        .filter(({ id }) => enemy.standsFor.includes(id))
        .map((monster) => ({
          monster,
          enemy,
          heldMs: sinceRipple(rungMs, distance(monster.body, place.avatar.body)),
        })),
    );
    const reached = members.filter(({ heldMs }) => heldMs >= 0).sort((a, b) => b.monster.size.h - a.monster.size.h);
    const light = lightShare(game, duel);
    for (const member of reached) this.paintGlow(picture, member, light);
    for (const member of reached) this.paintMember(picture, member, this.brightness(duel, member.enemy, now));
    return reached.flatMap((member) => this.threadOf(picture, duel, member, light));
  }

  private foresee(game: Game, now: number): void {
    const fateOf = (id: number, share: number, banished: boolean): [number, Fate] => [
      id,
      { share, doomedAt: banished ? (this.fates.get(id)?.doomedAt ?? now) : null },
    ];
    this.fates = new Map(bellOutlook(game).map(({ id, share, banished }) => fateOf(id, share, banished)));
    this.isStale = false;
  }

  private doomedMs({ id }: Enemy, now: number): number {
    return now - (this.fates.get(id)?.doomedAt ?? Number.POSITIVE_INFINITY);
  }

  private pulse({ id }: Enemy, now: number): number {
    return afterglow(now - (this.struckAt.get(id) ?? Number.NEGATIVE_INFINITY), PULSE_MS);
  }

  /** The target's following stands out, which shows who stands for whom. */
  private brightness(duel: Duel, enemy: Enemy, now: number): number {
    const isMarked = duel.phase === 'opening' || duel.targetId === enemy.id || this.doomedMs(enemy, now) >= 0;
    return isMarked ? 1 : mix(HELD.asideBrightness, 1, this.pulse(enemy, now));
  }

  private paintGlow({ pen, now }: Picture, { monster: { body, size }, enemy }: Member, light: number): void {
    const heat = this.doomedMs(enemy, now) >= 0 ? 0.45 + 0.55 * light : 0.2 + 0.5 * this.pulse(enemy, now);
    pen.draw(glow(middleOf(body, size), { w: size.w + 80, h: size.h + 70 }, GOLD, heat));
  }

  /** One that the turn will banish shivers under a talisman. */
  private paintMember(picture: Picture, { monster, enemy, heldMs }: Member, brightness: number): void {
    const { now, comfort } = picture;
    const doomedMs = this.doomedMs(enemy, now);
    const isDoomed = doomedMs >= 0;
    const shiver = isDoomed && !comfort.reducedMotion ? TALISMAN.shiverPx * wave(now + monster.id * 37, 90) : 0;
    const pen = picture.pen.shifted({ x: shiver, y: 0 });
    const lighting = {
      edge: { tint: isDoomed ? PAPER : GOLD, alpha: mix(0.3, 1, brightness) },
      tint: isDoomed ? WHITE : HELD.tint,
      flash: Math.max(afterglow(heldMs, HELD.flashMs), 0.6 * this.pulse(enemy, now) ** 2),
    };
    this.monsters.paintOne({ ...picture, pen }, monster, { waits: true, lighting });
    if (!isDoomed) return;
    const slapped = progress(doomedMs, TALISMAN.slapMs);
    const scale = TALISMAN.scale * mix(2.6, 1, overshoot(slapped));
    const turn = Math.PI / 2 + 0.2 * monster.facing;
    pen.draw({ name: 'fx/talisman', ...middleOf(monster.body, monster.size), scale, turn, alpha: 3 * slapped });
  }

  private threadOf({ game, now }: Picture, duel: Duel, { monster, enemy, heldMs }: Member, light: number): Thread[] {
    const called = fighterMiddle(game, enemy.id);
    if (!called) return [];
    const isWounded = (this.fates.get(enemy.id)?.share ?? 0) > 0;
    const strength = this.doomedMs(enemy, now) >= 0 ? 1 : Number(isWounded) * WOUNDING_LIGHT;
    return [
      {
        id: monster.id,
        from: stageToScreen(called),
        to: game.viewport.toScreen(middleOf(monster.body, monster.size)),
        spun: easeOut(progress(heldMs - HELD.spunAfterMs, HELD.spinMs) ** 1.5),
        brightness: this.brightness(duel, enemy, now),
        light: { share: light, strength },
      },
    ];
  }
}
