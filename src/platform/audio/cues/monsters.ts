import { soundOfAttack } from '../sounds.ts';
import { type CueTable, placed, soundsOfMonster } from './cue.ts';

/** A monster of the usual height has its voice as it was baked, and one twice as tall is this much lower. */
const VOICE = { usualHeight: 46, semitonesPerDoubling: -4 };

export const MONSTER_CUES: CueTable = {
  monsterSpawned: placed('monsterRise'),
  monsterMoved: placed('monsterRise'),
  windupStarted: placed('windup'),
  monsterStruck: (struck, _, { attacks, sounds }) => ({
    sound: sounds.attacks[struck.attack] ?? soundOfAttack(attacks.get(struck.attack).kind),
    at: struck,
  }),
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
