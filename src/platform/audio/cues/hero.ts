/** The hero's body and belongings. */
import type { ItemKind } from '../../../content/index.ts';
import type { SoundName } from '../sounds.ts';
import { type CueTable, placed } from './cue.ts';

const HURT_SOUNDS = ['hurt1', 'hurt2', 'hurt3', 'hurt4'] as const;

/** A scroll or a talisman is heard by what it brings about. */
const USE_SOUNDS: Partial<Record<ItemKind, SoundName>> = { food: 'eat', drink: 'drink' };

export const HERO_CUES: CueTable = {
  heroJumped: (jump) => ({ sound: jump.air ? 'airJump' : 'jump', at: jump }),
  heroLanded: placed('land'),
  heroHurt: ({ quarters }) => ({ sound: HURT_SOUNDS[Math.max(quarters, 1) - 1] ?? 'hurt4' }),
  spiritHurt: 'spiritHurt',
  lifePaid: () => ({ sound: 'spiritHurt', gain: 0.7, semitones: -5 }),
  heroParried: placed('parry'),
  shieldGained: 'ward',
  shieldBroke: placed('shieldBroke'),
  heroHealed: 'heal',
  heroDied: 'death',
  heroRevived: 'revive',
  heroRested: 'heal',
  heroRolled: 'diceRoll',
  heroCreated: 'chosen',
  levelGained: 'levelUp',
  debuffGained: 'debuff',
  debuffEnded: 'cured',
  hungerChanged: ({ hunger }) => (hunger === 'weak' ? { sound: 'debuff' } : null),
  itemDropped: placed('itemDrop'),
  itemFound: 'itemPickup',
  itemEquipped: 'equip',
  itemUnequipped: () => ({ sound: 'equip', semitones: -3 }),
  itemUsed: ({ item }, _, { items }) => {
    const sound = USE_SOUNDS[items.get(item).kind];
    return sound ? { sound } : null;
  },
  itemBought: 'coins',
  itemSold: 'coins',
  enchantTried: ({ success }) => ({ sound: success ? 'anvilSuccess' : 'anvilFail' }),
};
