export interface Manners {
  /** How many of this sound may ring at once. */
  voices: number;
  /** The least time between two starts. */
  gapMs: number;
  /** Each play is detuned by up to this many semitones either way. */
  detune: number;
  /** A vital sound is heard however full the mix is. */
  vital: boolean;
}

/** Blows and other noises that a horde makes many of. */
const CROWD: Manners = { voices: 3, gapMs: 55, detune: 1.6, vital: false };
/** The same for long sounds, which would smear if they started as often. */
const MURMUR: Manners = { voices: 2, gapMs: 180, detune: 1.5, vital: false };
/** Answers to what the player did, and warnings. */
const ACTION: Manners = { voices: 3, gapMs: 45, detune: 0.9, vital: true };
/** Tuned to the music, so never detuned. */
const SIGNAL: Manners = { voices: 2, gapMs: 150, detune: 0, vital: true };

/** Every sound effect. The bake has a recipe for each. */
export const SOUNDS = {
  jump: ACTION,
  airJump: ACTION,
  land: ACTION,
  swing: ACTION,
  swordHit: { ...CROWD, vital: true },
  miss: CROWD,
  talisman: CROWD,
  talismanHit: CROWD,
  fan: MURMUR,
  fanHit: CROWD,
  beads: MURMUR,
  beadsHit: CROWD,
  bowDraw: ACTION,
  bowRelease: ACTION,
  arrowHit: CROWD,
  windup: { ...ACTION, gapMs: 110 },
  monsterStrike: CROWD,
  monsterDeath: CROWD,
  monsterRise: MURMUR,
  puff: CROWD,
  hurt1: ACTION,
  hurt2: ACTION,
  hurt3: ACTION,
  hurt4: ACTION,
  spiritHurt: ACTION,
  parry: ACTION,
  heal: SIGNAL,
  ward: SIGNAL,
  debuff: SIGNAL,
  revive: SIGNAL,
  doorsSlam: SIGNAL,
  doorsFall: SIGNAL,
  boxOpen: SIGNAL,
  ember: { voices: 4, gapMs: 45, detune: 0, vital: false },
  lanternFilled: SIGNAL,
  chosen: SIGNAL,
  levelUp: SIGNAL,
  coins: ACTION,
  banked: SIGNAL,
  itemDrop: CROWD,
  itemPickup: ACTION,
  equip: ACTION,
  eat: ACTION,
  drink: ACTION,
  anvilSuccess: SIGNAL,
  anvilFail: SIGNAL,
  diceRoll: ACTION,
  milestone: SIGNAL,
  exitOpened: SIGNAL,
  refusal: SIGNAL,
  duelStart: SIGNAL,
  draw: ACTION,
  deal: ACTION,
  shuffle: ACTION,
  cardPlayed: ACTION,
  duelHit: ACTION,
  blockedHit: ACTION,
  blockGained: ACTION,
  status: ACTION,
  turnStart: SIGNAL,
  turnEnd: SIGNAL,
  duelWon: SIGNAL,
  actStart: SIGNAL,
  warp: SIGNAL,
  sealOpened: SIGNAL,
  bossEntrance: SIGNAL,
  bossRoar: SIGNAL,
  bossBroken: SIGNAL,
  shieldBlock: CROWD,
  stun: MURMUR,
  ledgeCrack: ACTION,
  ledgeFall: MURMUR,
  burst: CROWD,
  wave: MURMUR,
  stair: SIGNAL,
  cleared: SIGNAL,
  death: SIGNAL,
  extraction: SIGNAL,
  press: ACTION,
  hover: ACTION,
  cardLift: ACTION,
  back: ACTION,
} satisfies Record<string, Manners>;

export type SoundName = keyof typeof SOUNDS;
export type UiSound = Extract<SoundName, 'press' | 'hover' | 'cardLift' | 'back'>;
