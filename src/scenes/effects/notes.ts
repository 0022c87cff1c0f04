import { type Content, WEAPON } from '../../content/index.ts';
import type { Actor, EventOf, GameEvent } from '../../entities/index.ts';
import { LUNGE } from '../actors/pose.ts';
import { BLOCK, COIN, ECHO, GOLD, JADE, MUTED, PALE_SPIRIT, PAPER } from '../paint/colours.ts';
import type { SceneContext } from '../paint/picture.ts';

const SIZE = { word: 15, small: 18, echo: 21, large: 25, duel: 34 };
const SCRATCH = 1;

export interface Note {
  /** Whom, or what, it floats over. */
  over: Actor;
  /** Its text, given the sum of the amounts of all that it has merged with. A word has no amount. */
  say(sum: number): string;
  amount?: number;
  colour: number;
  size: number;
  delayMs?: number;
  /** It is left unsaid beside much larger numbers. */
  isMinor?: boolean;
}

/** The weapon's, the bell's and the echo's numbers each have a look. A status and a scratch have no number. */
function damageNotes(hurt: EventOf<'monsterHurt'>, { statuses }: Content): Note[] {
  const { id, by, damage, echo, numberDelayMs } = hurt;
  const note = { over: id, say: String, amount: damage, delayMs: numberDelayMs };
  if (by === WEAPON || by === 'bell') return [{ ...note, colour: GOLD, size: SIZE.large }];
  if (by === 'arrow') return [{ ...note, colour: PAPER, size: SIZE.small }];
  if (statuses.has(by) || damage <= SCRATCH) return [];
  return [
    echo ? { ...note, colour: ECHO, size: SIZE.echo } : { ...note, colour: PAPER, size: SIZE.small, isMinor: true },
  ];
}

/** The numbers and words that an event sets afloat. */
export function notesFor(event: GameEvent, { language: { t }, game }: SceneContext): Note[] {
  const gain = (amount: number): string => t('hud.gain', { amount });
  const loss = (amount: number): string => t('hud.loss', { amount });
  const word = (text: string) => (): string => text;
  switch (event.type) {
    case 'monsterHurt':
      return damageNotes(event, game.content);
    case 'attackRolled': {
      if (event.hit || event.by !== 'hero') return [];
      const { numberMs, impactMs } = game.content.rules.combat.melee;
      return [
        { over: event.target, say: word(t('hud.miss')), colour: MUTED, size: SIZE.word, delayMs: numberMs - impactMs },
      ];
    }
    case 'monsterBlocked':
      return [{ over: event.id, say: word(t('hud.blocked')), colour: BLOCK, size: SIZE.word }];
    case 'shieldBroke':
      return [{ over: 'hero', say: word(t('hud.blocked')), colour: BLOCK, size: SIZE.small }];
    case 'heroParried':
      return [{ over: 'hero', say: word(t('hud.parry')), colour: BLOCK, size: SIZE.word }];
    case 'spiritHurt':
      return game.world.run?.duel
        ? []
        : [{ over: 'hero', say: loss, amount: event.damage, colour: PALE_SPIRIT, size: SIZE.large }];
    case 'spiritHealed':
      return event.amount > 0
        ? [{ over: 'hero', say: gain, amount: event.amount, colour: JADE, size: SIZE.large }]
        : [];
    case 'levelGained':
      return [
        { over: 'hero', say: word(t('hud.levelGained', { level: event.level })), colour: GOLD, size: SIZE.large },
      ];
    case 'boxOpened':
      return [{ over: event.id, say: gain, amount: event.credits, colour: COIN, size: SIZE.large }];
    case 'duelHit': {
      const { target: over, damage } = event;
      if (damage === 0)
        return [{ over, say: word(t('hud.blocked')), colour: BLOCK, size: SIZE.small, delayMs: LUNGE.outMs }];
      const look =
        over === 'hero'
          ? { say: loss, amount: damage, colour: PALE_SPIRIT }
          : { say: String, amount: damage, colour: GOLD };
      return [{ over, ...look, size: SIZE.duel, delayMs: LUNGE.outMs }];
    }
    default:
      return [];
  }
}
