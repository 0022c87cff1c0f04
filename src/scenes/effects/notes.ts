import type { Actor, GameEvent } from '../../entities/index.ts';
import { LUNGE } from '../actors/pose.ts';
import { BLOCK, COIN, GOLD, JADE, MUTED, PALE_SPIRIT, PAPER } from '../paint/colours.ts';
import type { Stage } from '../paint/picture.ts';

const SIZE = { word: 15, small: 18, large: 25, duel: 34 };

export interface Note {
  /** Whom, or what, it floats over. */
  over: Actor;
  text: string;
  colour: number;
  size: number;
  delayMs?: number;
}

/** The numbers and words that an event sets afloat. */
export function notesFor(event: GameEvent, { language: { t }, game }: Stage): Note[] {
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
        { over: event.target, text: t('hud.miss'), colour: MUTED, size: SIZE.word, delayMs: numberMs - impactMs },
      ];
    }
    case 'monsterBlocked':
      return [{ over: event.id, text: t('hud.blocked'), colour: BLOCK, size: SIZE.word }];
    case 'heroParried':
      return [{ over: 'hero', text: t('hud.parry'), colour: BLOCK, size: SIZE.word }];
    case 'spiritHurt':
      return game.world.run?.duel
        ? []
        : [{ over: 'hero', text: loss(event.damage), colour: PALE_SPIRIT, size: SIZE.large }];
    case 'spiritHealed':
      return event.amount > 0 ? [{ over: 'hero', text: gain(event.amount), colour: JADE, size: SIZE.large }] : [];
    case 'levelGained':
      return [{ over: 'hero', text: t('hud.levelGained', { level: event.level }), colour: GOLD, size: SIZE.large }];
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
