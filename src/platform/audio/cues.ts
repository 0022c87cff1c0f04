import { type Content, type ItemKind, WEAPON } from '../../content/index.ts';
import type { Actor, EventOf, EventType, World } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import type { SoundName } from './sounds.ts';

export interface Cue {
  sound: SoundName;
  /** Where in the place it happens; without this, it plays in the middle. */
  at?: Point | undefined;
  gain?: number;
  semitones?: number;
}

type CueTable = {
  [Type in EventType]?: SoundName | ((event: EventOf<Type>, world: World, content: Content) => Cue | null);
};

const HURT_SOUNDS = ['hurt1', 'hurt2', 'hurt3', 'hurt4'] as const;

const ACTIVE_SOUNDS: Record<string, { fired: SoundName; hit: SoundName }> = {
  paper_talisman: { fired: 'talisman', hit: 'talismanHit' },
  shaman_fan: { fired: 'fan', hit: 'fanHit' },
  prayer_beads: { fired: 'beads', hit: 'beadsHit' },
};

/** By what dealt it. An arrow makes no sound of steel on hide, which would drown the bowstring. */
const HIT_SOUNDS: Record<string, SoundName> = { [WEAPON]: 'swordHit', arrow: 'arrowHit' };

/** A scroll or a talisman is heard by what it brings about. */
const USE_SOUNDS: Partial<Record<ItemKind, SoundName>> = { food: 'eat', drink: 'drink' };

/** The damage at which a blow sounds its deepest. */
const HEAVY_DAMAGE = 15;

function placed(sound: SoundName): (at: Point) => Cue {
  return (at) => ({ sound, at });
}

function whereIs(actor: Actor, { place }: World): Point | undefined {
  return (actor === 'hero' ? place?.avatar : place?.monsters.find(({ id }) => id === actor))?.body;
}

/** Harder blows are louder and lower. */
function blow(sound: SoundName, damage: number, at: Point | undefined): Cue {
  const weight = Math.min(1, damage / HEAVY_DAMAGE);
  return { sound, at, gain: 0.8 + 0.2 * weight, semitones: 1 - 4 * weight };
}

const CUES: CueTable = {
  // A stray movement key in a menu is not worth a scolding.
  commandRefused: ({ reason }) => (reason === 'notNow' || reason === 'nothingInReach' ? null : { sound: 'refusal' }),
  actStarted: ({ act }) => ({ sound: act > 1 ? 'stair' : 'actStart' }),
  heroWarped: 'warp',
  bossDoorOpened: 'sealOpened',
  bossAppeared: 'bossEntrance',
  bossEnraged: 'bossRoar',
  bossBroken: 'bossBroken',
  bossBeaten: ({ bonus }) => (bonus > 0 ? { sound: 'coins' } : null),
  ledgeCracked: placed('ledgeCrack'),
  ledgeFell: placed('ledgeFall'),
  roomSealed: 'doorsSlam',
  roomSecured: 'doorsFall',
  boxOpened: placed('boxOpen'),
  exitOpened: 'exitOpened',
  heroDied: 'death',
  runEnded: ({ outcome, banked }, { run }) => {
    if (outcome === 'died') return null;
    if (outcome === 'cleared') return { sound: 'cleared' };
    if (run?.kind !== 'wilds') return { sound: 'extraction' };
    return banked > 0 ? { sound: 'banked' } : null;
  },
  milestoneReached: 'milestone',
  cardRaised: 'chosen',

  heroRolled: 'diceRoll',
  heroCreated: 'chosen',
  levelGained: 'levelUp',
  heroRevived: 'revive',
  heroRested: 'heal',
  debuffGained: 'debuff',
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

  heroJumped: (jump) => ({ sound: jump.air ? 'airJump' : 'jump', at: jump }),
  heroLanded: placed('land'),
  swingStarted: ({ style }, world) => (style === 'shot' ? null : { sound: 'swing', at: whereIs('hero', world) }),
  bowDrawn: (_, world) => ({ sound: 'bowDraw', at: whereIs('hero', world) }),
  arrowShot: placed('bowRelease'),
  outOfAmmo: 'refusal',
  abilityUsed: ({ ability }) => (ability === 'guardian_ward' ? { sound: 'ward' } : { sound: 'swing', semitones: 4 }),
  activeFired: (fired) => ({ sound: ACTIVE_SOUNDS[fired.card]?.fired ?? 'talisman', at: fired }),
  // A blow that misses the hero is heard as a parry instead.
  attackRolled: ({ hit, target }, world) =>
    hit || target === 'hero' ? null : { sound: 'miss', at: whereIs(target, world) },
  heroHurt: ({ quarters }) => ({ sound: HURT_SOUNDS[Math.max(quarters, 1) - 1] ?? 'hurt4' }),
  spiritHurt: 'spiritHurt',
  heroParried: placed('parry'),
  heroHealed: 'heal',

  monsterSpawned: placed('monsterRise'),
  monsterMoved: placed('monsterRise'),
  windupStarted: placed('windup'),
  monsterStruck: (struck, _, { attacks }) => {
    const { kind } = attacks.get(struck.attack);
    return { sound: kind === 'burst' || kind === 'wave' ? kind : 'monsterStrike', at: struck };
  },
  monsterBlocked: placed('shieldBlock'),
  monsterStunned: placed('stun'),
  monsterHurt: (hurt) => blow(HIT_SOUNDS[hurt.by] ?? ACTIVE_SOUNDS[hurt.by]?.hit ?? 'fanHit', hurt.damage, hurt),
  monsterDied: placed('monsterDeath'),
  hazardBroken: placed('puff'),
  sporeLanded: (at) => ({ sound: 'puff', at, semitones: -5 }),

  pickupCollected: ({ kind }) => (kind === 'ember' ? { sound: 'ember' } : null),
  lanternFilled: 'lanternFilled',
  offerOpened: 'deal',
  offerChosen: 'chosen',

  duelStarted: 'duelStart',
  turnStarted: 'turnStart',
  turnEnded: 'turnEnd',
  cardsDrawn: ({ count }) => (count === 0 ? null : { sound: count > 2 ? 'deal' : 'draw' }),
  deckShuffled: 'shuffle',
  targetChanged: 'hover',
  cardPlayed: 'cardPlayed',
  enemyActed: ({ id, intent }, world) =>
    intent === 'Attack' ? { sound: 'monsterStrike', at: whereIs(id, world) } : null,
  duelHit: ({ target, damage }, world) => blow(damage > 0 ? 'duelHit' : 'blockedHit', damage, whereIs(target, world)),
  blockGained: ({ target }, world) => ({ sound: 'blockGained', at: whereIs(target, world) }),
  statusGained: ({ target }, world) => ({ sound: 'status', at: whereIs(target, world) }),
  spiritHealed: 'heal',
  duelWon: 'duelWon',
  rewardChosen: ({ card }) => ({ sound: card === null ? 'back' : 'chosen' }),
};

export function cueFor<Type extends EventType>(event: EventOf<Type>, world: World, content: Content): Cue | null {
  const entry: CueTable[Type] = CUES[event.type];
  if (entry === undefined) return null;
  return typeof entry === 'string' ? { sound: entry } : entry(event, world, content);
}
