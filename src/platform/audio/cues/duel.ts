import type { CardFace, Content, Intent } from '../../../content/index.ts';
import type { EventOf, World } from '../../../entities/index.ts';
import type { SoundName } from '../sounds.ts';
import { activeSound } from './attacks.ts';
import { blow, type Cue, type CueTable, cutOf, whereIs } from './cue.ts';

const CARD_SOUNDS: Record<CardFace['type'], SoundName> = {
  Attack: 'attackPlayed',
  Skill: 'skillPlayed',
  Power: 'powerPlayed',
};

const INTENT_SOUNDS: Record<Intent['kind'], SoundName> = {
  Attack: 'swipe',
  Defend: 'brace',
  Strengthen: 'rally',
  Weaken: 'hex',
  Summon: 'summon',
};

/** Harm that is not a blow, by its source. */
const STINGS: Record<string, SoundName> = { burn: 'scorch', thorns: 'prick' };

/** An active is heard as it is in real time, so that its two faces are known for one card. */
function played({ card, cardType }: EventOf<'cardPlayed'>, { run }: World, content: Content): Cue[] {
  const held = run?.build.actives.find(({ id }) => id === card);
  const own = held ? [{ sound: activeSound(card, held.awakened, content) }] : [];
  return [{ sound: CARD_SOUNDS[cardType] }, ...own];
}

function hit({ target, damage, source }: EventOf<'duelHit'>, world: World, content: Content): Cue | Cue[] {
  const at = whereIs(target, world);
  if (damage === 0) return blow('blockedHit', damage, at);
  const sting = STINGS[source];
  if (sting) return blow(sting, damage, at);
  const monster = world.place?.monsters.find(({ id }) => id === target);
  return [blow('duelHit', damage, at), ...(monster ? [blow(cutOf(monster.kind, content), damage, at)] : [])];
}

export const DUEL_CUES: CueTable = {
  duelStarted: 'duelStart',
  turnStarted: 'turnStart',
  turnEnded: 'turnEnd',
  cardsDrawn: ({ count }) => (count === 0 ? null : { sound: count > 2 ? 'deal' : 'draw' }),
  deckShuffled: 'shuffle',
  targetChanged: 'hover',
  cardPlayed: played,
  cardAdded: () => ({ sound: 'draw', semitones: 3 }),
  cardExhausted: 'exhaust',
  energyGained: 'energy',
  ruleFired: 'rule',
  enemyJoined: ({ id }, world) => ({ sound: 'monsterRise', at: whereIs(id, world) }),
  enemyActed: ({ id, intent }, world) => ({ sound: INTENT_SOUNDS[intent], at: whereIs(id, world) }),
  duelHit: hit,
  blockGained: ({ target }, world) => ({ sound: 'blockGained', at: whereIs(target, world) }),
  statusGained: ({ target, status }, world) => ({ sound: status, at: whereIs(target, world) }),
  spiritHealed: 'heal',
  duelWon: 'duelWon',
};
