import type { EnemyTrait, RuleIntent } from '../../../content/index.ts';
import type { SoundName } from '../sounds.ts';
import { type CueTable, whereIs } from './cue.ts';

/** The rest are heard in what they bring about. */
const INTENT_SOUNDS: Partial<Record<RuleIntent['kind'], SoundName>> = {
  Attack: 'swipe',
  Defend: 'brace',
  Strengthen: 'rally',
  Weaken: 'hex',
  Summon: 'summon',
  Harm: 'burst',
};

const TRAIT_SOUNDS: Partial<Record<EnemyTrait['kind'], SoundName>> = { evade: 'miss', cap: 'puff', frail: 'bluntHit' };

export const ENEMY_RULE_CUES: CueTable = {
  enemyActed: ({ id, intent }, world) => {
    const sound = INTENT_SOUNDS[intent];
    return sound ? { sound, at: whereIs(id, world) } : null;
  },
  traitHeld: ({ target, trait }, world) => ({
    sound: TRAIT_SOUNDS[trait] ?? 'shieldBlock',
    at: whereIs(target, world),
  }),
  enemyHealed: ({ id }, world) => ({ sound: 'monsterMend', at: whereIs(id, world) }),
  enemyStunned: ({ id }, world) => ({ sound: 'stun', at: whereIs(id, world) }),
  actionLost: ({ id }, world) => ({ sound: 'stun', semitones: -4, at: whereIs(id, world) }),
  fighterStripped: ({ target }, world) => ({ sound: 'shieldBroke', at: whereIs(target, world) }),
  cardMoved: ({ how }) =>
    how === 'stolen' ? { sound: 'dive' } : { sound: 'draw', semitones: how === 'returned' ? 3 : -4 },
  monsterBound: () => [{ sound: 'threads' }, { sound: 'sealOpened' }],
};
