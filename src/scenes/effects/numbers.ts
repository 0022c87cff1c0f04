import type { Actor, GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { LUNGE } from '../actors/pose.ts';
import { BLOCK, COIN, GOLD, JADE, MUTED, PALE_SPIRIT, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, progress } from '../paint/easing.ts';
import type { Picture, Stage } from '../paint/picture.ts';
import { chestOf } from './bursts.ts';

const SIZE = { small: 18, large: 26, duel: 34 };
const FLOAT = { lifeMs: 800, popMs: 140, fadeMs: 250, risePx: 30, apartMs: 150, sidePx: 20 };

interface Note {
  /** Whom, or what, it floats over. */
  over: Actor;
  text: string;
  colour: number;
  size: number;
  delayMs?: number;
}

function notesFor(event: GameEvent, { language: { t }, game }: Stage): Note[] {
  const gain = (amount: number): string => t('hud.gain', { amount });
  const loss = (amount: number): string => t('hud.loss', { amount });
  switch (event.type) {
    case 'monsterHurt': {
      const look = event.by === 'weapon' ? { colour: GOLD, size: SIZE.large } : { colour: PAPER, size: SIZE.small };
      return [{ over: event.id, text: String(event.damage), delayMs: event.numberDelayMs, ...look }];
    }
    case 'attackRolled': {
      if (event.hit || event.by !== 'hero') return [];
      const { numberMs, impactMs } = game.content.rules.combat.melee;
      return [
        { over: event.target, text: t('hud.miss'), colour: MUTED, size: SIZE.small, delayMs: numberMs - impactMs },
      ];
    }
    case 'heroParried':
      return [{ over: 'hero', text: t('hud.parry'), colour: BLOCK, size: SIZE.small }];
    case 'spiritHurt':
      return game.world.run?.duel
        ? []
        : [{ over: 'hero', text: loss(event.damage), colour: PALE_SPIRIT, size: SIZE.large }];
    case 'spiritHealed':
      return event.amount > 0 ? [{ over: 'hero', text: gain(event.amount), colour: JADE, size: SIZE.large }] : [];
    case 'boxOpened':
      return [{ over: event.id, text: gain(event.credits), colour: COIN, size: SIZE.large }];
    case 'duelHit': {
      const { target: over, damage } = event;
      if (damage === 0)
        return [{ over, text: t('hud.blocked'), colour: BLOCK, size: SIZE.small, delayMs: LUNGE.outMs }];
      const look =
        over === 'hero' ? { text: loss(damage), colour: PALE_SPIRIT } : { text: String(damage), colour: GOLD };
      return [{ over, ...look, size: SIZE.duel, delayMs: LUNGE.outMs }];
    }
    default:
      return [];
  }
}

/** Damage, misses and gains. Those over the same head take turns and sides, so that each can be read. */
export class FloatingNumbers {
  private afloat: (Note & { from: Point; bornAt: number; side: number })[] = [];

  hear(event: GameEvent, stage: Stage): void {
    for (const note of notesFor(event, stage)) {
      const chest = chestOf(stage.game, note.over) ?? ('x' in event ? event : null);
      if (!chest) continue;
      this.afloat = this.afloat.filter(({ bornAt }) => event.t < bornAt + FLOAT.lifeMs);
      const last = this.afloat.findLast(({ over }) => over === note.over);
      const bornAt = Math.max(event.t + (note.delayMs ?? 0), (last?.bornAt ?? -Infinity) + FLOAT.apartMs);
      // In a duel the space over a head is taken.
      const from = { x: chest.x, y: chest.y - (stage.game.world.run?.duel ? -8 : 28) };
      this.afloat.push({ ...note, from, bornAt, side: last ? -last.side || 1 : 0 });
    }
  }

  paint({ pen, game, now }: Picture): void {
    for (const { text, colour, size, from, bornAt, side } of this.afloat) {
      const age = now - bornAt;
      if (age < 0 || age > FLOAT.lifeMs) continue;
      const { x, y } = game.viewport.toScreen(from);
      const risen = easeOut(age / FLOAT.lifeMs);
      const at = { x: x + side * FLOAT.sidePx * (1 + risen / 2), y: y - FLOAT.risePx * risen };
      const scale = 1 + 0.6 * afterglow(age, FLOAT.popMs);
      pen.write(text, at, { size, colour, scale, align: 0.5, alpha: progress(FLOAT.lifeMs - age, FLOAT.fadeMs) });
    }
  }
}
