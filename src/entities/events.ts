import type { Ability, CardFace, EnemyTrait, RoomKind, RuleIntent, Service, Slot } from '../content/index.ts';
import type { Facing, Point } from '../rules/geometry.ts';
import type { TableCard } from './build.ts';
import type { Command, Refusal } from './commands.ts';
import type { DuelKind } from './duel.ts';
import type { Hunger } from './hero.ts';
import type { SpawnSource } from './monster.ts';
import type { OutfitPart } from './outfit.ts';
import type { ExitReason, Swing } from './place.ts';
import type { Cause, OfferChoice, OpenRoll, Outcome } from './run.ts';
import type { HostKind, Pickup } from './things.ts';

/** The hero, or a monster's entity id. */
export type Actor = 'hero' | number;

type Bare = Record<never, never>;

/** Each event's fields, by its type. `x` and `y` say where it happened, for pictures and sound. */
export interface EventFields {
  commandRefused: { command: Command['type']; reason: Refusal };
  warning: { code: 'lineupTooLarge'; room: number; count: number };

  actStarted: { act: number; depth: number; region: string; boss: string };
  roomEntered: { room: number; kind: RoomKind };
  /** The hero has stepped into a long passage, and is carried through it. */
  draughtCaught: Point;
  roomSealed: { room: number; barriers: number; template: string; prize: string | null; rule: string | null };
  /** Its twin has been secured. Its `pack` is spent from the budget, and its `prize` is gone. */
  roomForgone: { room: number; pack: number; prize: string | null };
  /** `isReplaced` where the hero had no room for it, and gets something else. */
  prizeWon: Point & { room: number; prize: string; isReplaced: boolean };
  roomRuleBegan: { rule: string };
  /** At the hero, for each touch, counted event or quarter of a hold. */
  roomRuleAdvanced: Point & { rule: string; done: number };
  /** Its meter is running low. */
  roomRuleWaned: { rule: string };
  roomRuleKept: Point & { rule: string; isReplaced: boolean };
  roomRuleBroken: Point & { rule: string };
  /** The hero has come near it for the first time. */
  secretHeard: Point;
  secretFound: Point & { room: number };
  mimicWoke: Point;
  /** `credits` are those won, or lost. */
  wagerSettled: Point & { roll: number; won: boolean; credits: number };
  /** The sealed room's monsters have finished rising. */
  packRisen: { room: number };
  roomSecured: { room: number; boxes: number; unhurt: boolean };
  /** At the hero. It `counts` for the bell unless that monster has given all that it can. */
  attackDodged: Point & { id: number; attack: string; counts: boolean };
  bellFilled: Point;
  /** `room` is null in the Wilds. `standsFor` lists monsters' ids, its own among them. */
  bellRung: Point & { room: number | null; called: { id: number; monster: string; standsFor: number[] }[] };
  /** The turn's result reaches the pack: each of a group loses that `share` of its health. Wounds and deaths follow. */
  bellAnswered: { groups: { id: number; standsFor: number[]; banished: boolean; share: number }[] };
  /** The player has steered or jumped after a ring, or no monster is left to wait for. */
  timeResumed: Bare;
  /** `attack` is the first of the mask's pattern, and `mask` its place among the boss's masks. */
  maskCracked: Point & { id: number; attack: string; mask: number };
  cardRaised: { card: string; level: number };
  /** `card` is the active, and `awakening` what it has become. */
  cardAwakened: { card: string; awakening: string };
  techniqueGained: { card: string };
  cardUpgraded: { card: string };
  cardRemoved: { card: string };
  relicGained: { relic: string };
  relicsOffered: { relics: string[] };
  /** After a boss. null is none of them. */
  relicChosen: { relic: string | null };
  potionGained: { potion: string };
  /** The belt was full. */
  potionLost: Bare;
  potionDrunk: { potion: string };
  potionDiscarded: { potion: string };
  goldGained: { amount: number };
  /** The price of a card or a choice. */
  lifePaid: { spirit: number; quarters: number };
  shieldGained: Bare;
  shieldBroke: Point;
  /** A passive, a relic or a Power has done its work. */
  triggerFired: { source: string };
  /** `radius` is in pixels; null reaches all. */
  blasted: Point & { source: string; radius: number | null };
  statusInflicted: Point & { status: string; radius: number | null };
  visitStarted: { kind: HostKind };
  optionChosen: { kind: HostKind; option: string; gold: number; roll: OpenRoll | null };
  visitEnded: Bare;
  boxOpened: Point & { id: number; room: number | null; look: string; credits: number };
  exitOpened: { reason: ExitReason };
  heroWarped: Point & { room: number };
  bossDoorOpened: Bare;
  columnErupted: Point & { id: number; look: string };
  bossAppeared: { id: number; monster: string };
  /** It has entered that one of its `phases`, counted from 1. */
  bossEnraged: Point & { id: number; monster: string; phase: number };
  /** Its body is beaten, and its duel begins. */
  bossBroken: Point & { id: number };
  /** `bonus` is the credits earned by beating it in time. */
  bossBeaten: { act: number; boss: string; bonus: number };
  /** The story's four come only in a run that counts for the profile. */
  openingBegan: Bare;
  /** Just before its `bossBeaten`. `atRest` counts it too. */
  bossRested: { boss: string; atRest: number };
  courtOpened: Bare;
  endingReached: { ending: string };
  deedDone: { deed: string };
  nightOpened: { night: number };
  lanternLit: Point;
  lanternDied: Point;
  ledgeCracked: Point;
  stalkSprang: Point;
  ledgeFell: Point;
  pageTurned: Point;
  pageFell: Point;
  /** In a room that has a pool. */
  tideTurned: { rising: boolean };
  heroSplashed: Point;
  heroDied: { cause: Cause };
  runEnded: { outcome: Outcome; banked: number };
  /** The result is over and the run is gone. */
  runClosed: Bare;

  villageEntered: Bare;
  /** The hero has asked for it; its menu is the interface's to show. */
  serviceOpened: { service: Service };
  /** `line` is its id in the content, which begins with the speaker's. */
  lineSpoken: { speaker: string; line: string };
  tripStarted: Bare;
  milestoneReached: { metres: number };
  /** A wanderer's camp is reached and its siege starts; the siege is broken, and they follow; they are home for good. */
  personFound: { person: string };
  personFreed: { person: string };
  personRescued: { person: string };
  outfitChanged: { part: OutfitPart; id: string; isTaken: boolean };
  purseLeft: { credits: number };
  familiarTaken: { monster: string };
  heroRolled: Bare;
  heroCreated: { id: number };
  xpGained: { amount: number };
  levelGained: { level: number; roll: number; hp: number };
  deathPenalty: { xp: number; levels: number; hp: number };
  heroRevived: Point;
  heroRested: Bare;
  debuffGained: { debuff: string; doses: number };
  debuffEnded: { debuff: string };
  hungerChanged: { hunger: Hunger };
  abilityUsed: { ability: Ability };
  manaSpent: { amount: number };
  itemDropped: Point & { item: string };
  itemFound: { item: string };
  itemEquipped: { item: string; slot: Slot | null };
  itemUnequipped: { item: string; slot: Slot };
  itemUsed: { item: string };
  itemBought: { item: string; enchant: number; count: number; credits: number };
  itemSold: { item: string; enchant: number; count: number; credits: number };
  enchantTried: { item: string; step: number; success: boolean; credits: number };
  bowDrawn: Bare;
  arrowShot: Point & { item: string | null };
  outOfAmmo: Bare;

  heroJumped: Point & { air: boolean };
  heroLanded: Point & { speed: number };
  swingStarted: { side: Facing; style: Swing['style'] };
  /** The moment of impact; `x` and `y` are the hero's middle. */
  swingLanded: Point & { side: Facing; reach: number };
  /** From the hero, or from the companion that struck. `reach` is in pixels. */
  activeFired: Point & {
    card: string;
    level: number;
    awakened: boolean;
    awakening?: string;
    side: Facing;
    reach: number;
  };
  /** `radius` is in pixels. */
  activeBurst: Point & { card: string; radius: number };
  /** Lightning along a line, `width` pixels across. */
  boltStruck: { card: string; awakened: boolean; from: Point; to: Point; width: number };
  beanBounced: Point & { card: string };
  attackRolled: { by: Actor; target: Actor; roll: number; bonus: number; guard: number; hit: boolean; damage: number };
  /** The weapon's d20 came up 20 against the monster that is here, or the echo's at the hero, and every active fires. `roll` is the total. */
  dieExploded: Point & { roll: number };
  heroHurt: { quarters: number; left: number };
  spiritHurt: { damage: number; left: number; cause: Cause };
  heroParried: Point;
  heroHealed: { quarters: number; left: number };

  monsterSpawned: Point & { id: number; monster: string; room: number | null; source: SpawnSource };
  windupStarted: Point & { id: number; monster: string; attack: string };
  monsterStruck: Point & { id: number; monster: string; attack: string };
  /**
   * `by` is `weapon`, `arrow`, `trait`, `monster`, `bell`, a card, a relic or a status. `echo` is true of all that the echo
   * causes, its statuses too. The number is shown `numberDelayMs` after the blow.
   */
  monsterHurt: Point & {
    id: number;
    monster: string;
    damage: number;
    by: string;
    echo: boolean;
    numberDelayMs: number;
  };
  monsterDied: Point & { id: number; monster: string; lootDelayTicks: number };
  /** It was stuck or out of reach, and appears here. */
  monsterMoved: Point & { id: number };
  /** The bell has called it, from this position. */
  monsterCalled: Point & { id: number };
  /** Between two monsters that have that status. A `monsterHurt` follows. */
  hitLeapt: { status: string; from: Point; to: Point };
  monsterBlocked: Point & { id: number };
  monsterHealed: Point & { id: number };
  monsterStunned: Point & { id: number };
  hazardBroken: Point & { id: number };
  sporeLanded: Point & { id: number };

  echoSet: { cards: string[] };
  /** It has played for so long that it has lost some of its strength. */
  echoFaded: Bare;
  /**
   * A card plays on its own `beat`, counted from 0; an `added` one in that rest; or a `power`, whose beat that is, in answer
   * to another card. An event follows for each thing that it does.
   */
  echoPlayed: Point & { card: string; beat: number; as: 'beat' | 'added' | 'power' };
  /** To the monster `id`. `hit` counts a volley's from 0. One that `leaps` comes from another monster. */
  echoBolt: { card: string; id: number; hit: number; leaps: boolean; from: Point; to: Point };
  /** Round the hero. `radius` is in pixels. */
  echoRing: Point & { card: string; radius: number };
  echoStatus: Point & { card: string; status: string; amount: number; target: Actor };
  /** It now has `block` of the `needed`. A `shieldGained` comes before it, if it made one. */
  echoBlock: Point & { card: string; amount: number; block: number; needed: number };
  /** It adds this much of a full bell. */
  echoBell: Point & { card: string; percent: number };
  echoRolled: Point & { card: string; roll: number };
  echoRoundStarted: Point & { round: number };
  echoSkip: Point & { card: string; rests: number };
  /** The actives' cooldowns have jumped ahead. */
  echoHaste: Point & { card: string; ms: number };
  /** So many of the card `added` wait for the rests. */
  echoAdded: Point & { card: string; added: string; count: number };

  pickupCollected: { kind: Pickup['kind']; amount: number };
  lanternFilled: Bare;
  offerOpened: { choices: OfferChoice[] };
  cardSwapped: { card: string; replaced: string };
  offerChosen: { choice: OfferChoice };
  offerRerolled: Bare;
  offerSkipped: Bare;

  duelStarted: { kind: DuelKind; monsters: number[] };
  turnStarted: { round: number };
  turnEnded: Bare;
  cardsDrawn: { count: number };
  deckShuffled: Bare;
  targetChanged: { id: number };
  cardPlayed: { uid: number; card: string; cardType: CardFace['type']; target: number };
  cardAdded: { uid: number; card: string };
  cardExhausted: { uid: number; card: string };
  /** Its effects come again, or come from the echo, at no cost. */
  cardReplayed: { card: string; target: number };
  /** `roll` is the highest of the open dice that were taken. */
  dieRolled: { roll: number; exploded: boolean; source: string };
  dieLoaded: { amount: number };
  /** One effect of the hero's has given that status, to however many. */
  statusGiven: { status: string; source: string };
  /** By a card or a relic. `percent` is negative as it is emptied. */
  bellCharged: { percent: number; fills: boolean };
  energyGained: { amount: number };
  /** An enemy's own rule has come into play. */
  ruleFired: { id: number };
  enemyJoined: { id: number; by: number };
  /** It follows the monster's `monsterDied`. */
  enemyBanished: { id: number; minion: boolean };
  /** By its intent, or by its rule. */
  enemyActed: { id: number; intent: RuleIntent['kind'] };
  /** A trait of the enemy `id` has changed the hit on `target` that follows. */
  traitHeld: { id: number; target: number; trait: EnemyTrait['kind'] };
  enemyHealed: { id: number; amount: number };
  enemyStunned: { id: number };
  /** A stunned enemy's turn has come. */
  actionLost: { id: number };
  /** By an enemy's rule. `what` is `block`, `energy` or a status. */
  fighterStripped: { target: Actor; what: string; amount: number };
  /** By the rule of the enemy `id`. */
  cardMoved: { id: number; card: string; how: 'stolen' | 'returned' | 'discarded' | 'planted' };
  /** It comes just before the monster's end. */
  monsterBound: { id: number; monster: string };
  /** `damage` is what got past block. `source` is the hero's card, relic or potion, a status, or an enemy's `attack`. */
  duelHit: { by: Actor; target: Actor; damage: number; blocked: number; source: string };
  blockGained: { target: Actor; amount: number };
  statusGained: { target: Actor; status: string; amount: number };
  spiritHealed: { amount: number; left: number };
  /** `block` is what the hero had left. */
  duelWon: { kind: DuelKind; room: number | null; gold: number; block: number };
  /** After every duel, won or not. `played` has the cards of its last turn, in order. */
  duelEnded: { kind: DuelKind; won: boolean; played: TableCard[] };
  /** The techniques to choose from. */
  rewardOpened: { cards: string[] };
  rewardChosen: { card: string | null };
}

export type EventType = keyof EventFields;

/** `t` is game time in milliseconds. */
export type EventOf<Type extends EventType> = { [Each in Type]: { t: number; type: Each } & EventFields[Each] }[Type];
export type GameEvent = EventOf<EventType>;
/** An event before it is given its time. */
export type UntimedEvent = { [Each in EventType]: { type: Each } & EventFields[Each] }[EventType];
