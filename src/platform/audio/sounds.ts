export interface Manners {
  /** How many of this sound may ring at once. */
  voices: number;
  /** The least time between two starts. */
  gapMs: number;
  /** Each play is detuned by up to this many semitones either way. */
  detune: number;
  /** A vital sound is heard however full the mix is. */
  vital: boolean;
  /** The music makes way for it. */
  ducksMusic?: boolean;
}

/** Blows and other noises that a horde makes many of. */
const CROWD: Manners = { voices: 3, gapMs: 55, detune: 1.6, vital: false };
/** The same for long sounds, which would smear if they started as often. */
const MURMUR: Manners = { voices: 2, gapMs: 180, detune: 1.5, vital: false };
/** Answers to what the player did, and warnings. */
const ACTION: Manners = { voices: 3, gapMs: 45, detune: 0.9, vital: true };
/** Tuned to the music, so never detuned. */
const SIGNAL: Manners = { voices: 2, gapMs: 150, detune: 0, vital: true };

/** Rare and long enough for the music to make way. */
const FANFARE: Manners = { ...SIGNAL, voices: 1, ducksMusic: true };
/** The hero's own weapon, which is never lost in the crowd. */
const BLADE: Manners = { ...CROWD, vital: true };
/** An active that may go off many times a second, and would drone. */
const STEADY: Manners = { voices: 2, gapMs: 600, detune: 1, vital: false };
/** An active with a note in it, which must stay near the music's scale. */
const TUNED: Manners = { ...MURMUR, detune: 0.3 };
/** The echo's beat: in tune, and never lost, or its rhythm would have holes. */
const PULSE: Manners = { voices: 2, gapMs: 120, detune: 0, vital: true };

function all<const Name extends string>(manners: Manners, names: Name[]): Record<Name, Manners> {
  return Object.fromEntries(names.map((name) => [name, manners])) as Record<Name, Manners>;
}

const HITS = ['paperHit', 'gustHit', 'woodHit', 'fireHit', 'sparkHit', 'biteHit'] as const;

/** By kind: the manners of its two sounds, and its sound as it hits. `blade` rings on the monster's material. */
const ACTIVES = {
  darts: [MURMUR, 'paperHit'],
  cone: [MURMUR, 'gustHit'],
  orbit: [TUNED, 'woodHit'],
  aura: [STEADY, 'fireHit'],
  lob: [MURMUR, 'woodHit'],
  trail: [STEADY, 'fireHit'],
  chain: [TUNED, 'sparkHit'],
  wave: [TUNED, 'sparkHit'],
  kite: [TUNED, 'sparkHit'],
  totem: [TUNED, 'gustHit'],
  boomerang: [MURMUR, 'blade'],
  hound: [MURMUR, 'biteHit'],
  battery: [MURMUR, 'fireHit'],
  mirror: [TUNED, 'sparkHit'],
  swoop: [MURMUR, 'paperHit'],
  lash: [MURMUR, 'gustHit'],
  stomp: [MURMUR, 'woodHit'],
  lots: [MURMUR, 'woodHit'],
} as const satisfies Record<string, [Manners, (typeof HITS)[number] | 'blade']>;

const ACTIVE_SOUNDS = Object.fromEntries(
  Object.entries(ACTIVES).flatMap(([kind, [manners]]) => ['Fired', 'Awakened'].map((how) => [kind + how, manners])),
) as Record<`${keyof typeof ACTIVES}${'Fired' | 'Awakened'}`, Manners>;

/** A kind that has no sounds yet borrows the gust's. */
export function soundsOfActive(kind: string) {
  const known = kind in ACTIVES ? (kind as keyof typeof ACTIVES) : 'cone';
  return { fired: `${known}Fired`, awakened: `${known}Awakened`, hit: ACTIVES[known][1] } as const;
}

/** Every sound effect. The bake has a recipe for each. */
// biome-ignore format: a line to each family of sounds
export const SOUNDS = {
  ...all(ACTION, ['jump', 'airJump', 'land', 'swing', 'bowDraw', 'bowRelease', 'parry', 'shieldBroke']),
  ...all(ACTION, ['hurt1', 'hurt2', 'hurt3', 'hurt4', 'spiritHurt']),
  ...all(SIGNAL, ['heal', 'ward', 'debuff', 'cured', 'revive', 'death']),
  ...all(BLADE, ['fleshCut', 'jellyCut', 'fungusCut', 'ironCut', 'stoneCut', 'featherCut', 'spiritCut', 'bluntHit']),

  ...ACTIVE_SOUNDS,
  ...all(CROWD, ['miss', 'arrowHit', ...HITS, 'beanBounce']),
  ...all(MURMUR, ['lightning', 'blast', 'activeBurst']),

  windup: { ...ACTION, gapMs: 110 },
  ...all(CROWD, ['swipe', 'pounce', 'lob', 'bolt', 'burst', 'shieldBlock', 'puff']),
  ...all(MURMUR, ['charge', 'dive', 'wave', 'wail', 'chain', 'scrap', 'furnace', 'whisper', 'brush', 'stamp', 'monsterRise', 'stun']),
  ...all(CROWD, ['impDeath', 'slimeDeath', 'sporeDeath', 'ghostDeath', 'beastDeath', 'boarDeath', 'birdDeath', 'bruteDeath']),
  ...all(SIGNAL, ['summon', 'toll', 'horn', 'bossRoar', 'bossBroken']),
  ...all(MURMUR, ['erupt', 'parade', 'blink', 'column']),
  monsterMend: STEADY,

  ...all(SIGNAL, ['doorsSlam', 'doorsFall', 'boxOpen', 'exitOpened', 'sealOpened', 'actStart', 'stair', 'warp']),
  deedDone: FANFARE,
  ...all(SIGNAL, ['draught', 'prize']),
  ...all(SIGNAL, ['ruleStated', 'ruleStep', 'ruleWanes', 'ruleKept', 'ruleBroken', 'moths', 'mimicSnap']),
  ...all(SIGNAL, ['milestone', 'homecoming', 'greeting', 'stall', 'campfire', 'omen', 'rollPassed', 'rollFailed']),
  ...all(FANFARE, ['bossEntrance', 'awakening', 'relic', 'levelUp', 'duelWon', 'cleared', 'lordRests', 'extraction']),
  ...all(SIGNAL, ['bellFull', 'bell', 'threads', 'lightRuns', 'inkWave', 'timeResumes']),
  dodge: { ...SIGNAL, voices: 3, gapMs: 60 },
  lanternFlare: MURMUR,
  lanternOut: MURMUR,
  ledgeCrack: ACTION,
  stalkSpring: ACTION,
  pageSweep: ACTION,
  pageSlap: ACTION,
  ledgeFall: MURMUR,
  ...all(MURMUR, ['tideIn', 'tideOut']),
  splash: ACTION,

  ember: { ...CROWD, voices: 4, gapMs: 45, detune: 0 },
  ...all(SIGNAL, ['lanternFilled', 'chosen', 'upgrade', 'banked', 'anvilSuccess', 'anvilFail']),
  ...all(ACTION, ['coins', 'itemPickup', 'equip', 'eat', 'drink', 'diceRoll', 'bottle', 'potion', 'pour']),
  itemDrop: CROWD,
  glint: { ...TUNED, gapMs: 300 },

  ...all(SIGNAL, ['duelStart', 'turnStart', 'turnEnd', 'powerPlayed', 'energy', 'rule']),
  ...all(ACTION, ['draw', 'deal', 'shuffle', 'attackPlayed', 'skillPlayed', 'exhaust']),
  ...all(ACTION, ['duelHit', 'blockedHit', 'blockGained', 'scorch', 'prick', 'brace', 'rally', 'hex']),
  ...all(ACTION, ['daunted', 'vulnerable', 'strength', 'burn', 'thorns']),
  ...all(ACTION, ['soaked', 'chill', 'doom', 'dieRolled']),

  ...all(PULSE, ['echoPluck', 'echoChime', 'echoRing', 'echoBlock']),
  ...all(SIGNAL, ['echoSet', 'echoFaded', 'maskCracked', 'dieExploded']),

  ...all(ACTION, ['press', 'hover', 'cardLift', 'back']),
  refusal: SIGNAL,
  ...all(SIGNAL, ['personSpeaks', 'lordSpeaks']),
} satisfies Record<string, Manners>;

export type SoundName = keyof typeof SOUNDS;
export type UiSound = Extract<SoundName, 'press' | 'hover' | 'cardLift' | 'back' | 'personSpeaks' | 'lordSpeaks'>;

/** A kind of attack has the sound of its own name, or until then a swipe's. */
export function soundOfAttack(kind: string): SoundName {
  return kind in SOUNDS ? (kind as SoundName) : 'swipe';
}
