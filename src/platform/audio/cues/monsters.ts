import type { Content } from '../../../content/index.ts';
import { type SoundName, soundOfAttack } from '../sounds.ts';
import { type Cue, type CueTable, placed, soundsOfMonster } from './cue.ts';

/** A monster of the usual height has its voice as it was baked, and one twice as tall is this much lower. */
const VOICE = { usualHeight: 46, semitonesPerDoubling: -4 };

function attackSound(attack: string, { attacks, sounds }: Content): SoundName {
  return sounds.attacks[attack] ?? soundOfAttack(attacks.get(attack).kind);
}

/** A ghost's attack is heard higher than the living monster's, so that it is not taken for a threat. */
export function familiarVoice(card: string, content: Content): Cue[] {
  const monster = content.familiars.find(card)?.monster;
  const attack = monster && content.monsters.get(monster).attacks[0];
  return attack ? [{ sound: attackSound(attack, content), semitones: 5, gain: 0.7 }] : [];
}

export const MONSTER_CUES: CueTable = {
  monsterSpawned: placed('monsterRise'),
  monsterMoved: placed('monsterRise'),
  windupStarted: placed('windup'),
  monsterStruck: (struck, _, content) => ({ sound: attackSound(struck.attack, content), at: struck }),
  monsterBlocked: placed('shieldBlock'),
  monsterStunned: placed('stun'),
  monsterHealed: placed('monsterMend'),
  monsterDied: (died, _, content) => ({
    sound: `${soundsOfMonster(died.monster, content).voice}Death`,
    at: died,
    semitones: VOICE.semitonesPerDoubling * Math.log2(content.monsters.get(died.monster).height / VOICE.usualHeight),
  }),
  maskCracked: placed('maskCracked'),
  hazardBroken: placed('puff'),
  sporeLanded: (at) => ({ sound: 'puff', at, semitones: -5 }),
};
