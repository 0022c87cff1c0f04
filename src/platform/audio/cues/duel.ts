import type { CardFace, Content } from '../../../content/index.ts';
import { bellDuelOf, type EventOf, type World } from '../../../entities/index.ts';
import { type SoundName, soundsOfActive } from '../sounds.ts';
import { activeBehind, activeSound } from './attacks.ts';
import { blow, type Cue, type CueTable, cutOf, whereIs } from './cue.ts';
import { ENEMY_RULE_CUES } from './enemyRules.ts';
import { familiarVoice } from './monsters.ts';

const CARD_SOUNDS: Record<CardFace['type'], SoundName> = {
  Attack: 'attackPlayed',
  Skill: 'skillPlayed',
  Power: 'powerPlayed',
};

/** An active is heard as it is in real time, so that its two faces are known for one card. */
function voiceOf(card: string, content: Content): Cue[] {
  const active = activeBehind(card, content);
  const sound = active ? activeSound(active, active !== card, content) : content.sounds.cards[card];
  return sound ? [{ sound }] : familiarVoice(card, content);
}

function played({ card, cardType }: EventOf<'cardPlayed'>, _: World, content: Content): Cue[] {
  return [{ sound: CARD_SOUNDS[cardType] }, ...voiceOf(card, content)];
}

/** Only a blade rings on what it meets. A technique with a sound of its own has been heard as it was played. */
function meeting(source: string, monster: string, content: Content): SoundName | null {
  const active = activeBehind(source, content);
  if (!active) return source in content.sounds.cards ? null : cutOf(monster, content);
  const sound = soundsOfActive(content.actives.get(active).kind).hit;
  return sound === 'blade' ? cutOf(monster, content) : sound;
}

function hit({ target, damage, source }: EventOf<'duelHit'>, world: World, content: Content): Cue | Cue[] {
  const at = whereIs(target, world);
  if (damage === 0) return blow('blockedHit', damage, at);
  const sting = content.sounds.statuses[source]?.blow;
  if (sting) return blow(sting, damage, at);
  const monster = world.place?.monsters.find(({ id }) => id === target);
  const met = monster && meeting(source, monster.kind, content);
  return [blow('duelHit', damage, at), ...(met ? [blow(met, damage, at)] : [])];
}

export const DUEL_CUES: CueTable = {
  // The bell has its own sounds for these, and a fanfare would keep the music from coming back.
  duelStarted: ({ kind }) => (kind === 'bell' ? null : { sound: 'duelStart' }),
  duelWon: ({ kind }) => (kind === 'bell' ? null : { sound: 'duelWon' }),
  turnStarted: 'turnStart',
  turnEnded: (_, world) => ({ sound: bellDuelOf(world) ? 'lightRuns' : 'turnEnd' }),
  // In any other duel its monster is heard to die.
  enemyBanished: (_, world) => {
    const duel = bellDuelOf(world);
    return duel && [{ sound: 'ghostDeath' }, ...(duel.phase === 'won' ? [{ sound: 'lightRuns' } as const] : [])];
  },
  cardsDrawn: ({ count }) => (count === 0 ? null : { sound: count > 2 ? 'deal' : 'draw' }),
  deckShuffled: 'shuffle',
  targetChanged: 'hover',
  cardPlayed: played,
  triggerFired: ({ source }, _, content) => [{ sound: 'glint' }, ...voiceOf(source, content)],
  cardAdded: () => ({ sound: 'draw', semitones: 3 }),
  cardReplayed: ({ card }, _, content) => [{ sound: 'echoChime' }, ...voiceOf(card, content)],
  dieRolled: ({ exploded }) => ({ sound: exploded ? 'dieExploded' : 'dieRolled' }),
  dieLoaded: () => ({ sound: 'dieRolled', semitones: 5 }),
  bellCharged: ({ percent }) => ({ sound: 'dodge', semitones: percent > 0 ? 7 : -5 }),
  cardExhausted: 'exhaust',
  energyGained: 'energy',
  ruleFired: 'rule',
  enemyJoined: ({ id }, world) => ({ sound: 'monsterRise', at: whereIs(id, world) }),
  ...ENEMY_RULE_CUES,
  duelHit: hit,
  blockGained: ({ target }, world) => ({ sound: 'blockGained', at: whereIs(target, world) }),
  statusGained: ({ target, status }, world, content) => ({
    sound: content.sounds.statuses[status]?.gained ?? 'hex',
    at: whereIs(target, world),
  }),
  spiritHealed: 'heal',
};
