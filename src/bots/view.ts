import type { CardFace, MovementRules, RoomKind, RoomRule } from '../content/index.ts';
import type {
  Avatar,
  Build,
  Door,
  Fixture,
  Ledge,
  LevelMap,
  OfferChoice,
  Pickup,
  RoomState,
  Scene,
  Screen,
  Stack,
  TableCard,
} from '../entities/index.ts';
import type { Point, Rect, Size } from '../rules/geometry.ts';
import type { Zone } from '../rules/zones.ts';
import type { DeckWork, Halo, OpenOption, Rescue, RestAhead, Usable } from '../systems/queries/index.ts';
import type { SeenDuel } from './duel/seen.ts';

/** A room on the minimap. */
export interface SeenRoom {
  id: number;
  kind: RoomKind;
  bounds: Rect;
  /** Empty until it has been entered. */
  doors: readonly Door[];
  entered: boolean;
  status: RoomState['status'];
  hasBoxes: boolean;
  prize: string | null;
  /** The other room of its fork. */
  twin: number | null;
}

export interface SeenMonster extends Point {
  id: number;
  kind: string;
  size: Size;
  rising: boolean;
  /** What its wind-up or blow is shown to threaten. */
  zones: Zone[];
}

/** A room's rule while it may still be kept. */
export interface SeenRule {
  def: RoomRule;
  mark: Point | null;
  isAtMark: boolean;
  /** The height of the water. */
  surface: number | null;
  meter: number;
  ticks: number;
}

export interface SeenEcho {
  cards: readonly TableCard[];
  isFaint: boolean;
}

/** What decides how much a card, a cure or a price is worth to the hero. */
export interface HeroResources {
  spirit: number;
  maxSpirit: number;
  quarters: number;
  maxQuarters: number;
  /** The whole deck, in the order in which it was gathered. */
  deck: readonly CardFace[];
  /** The same cards as they are dealt, and the act's number, which their echoes go by. */
  cards: readonly TableCard[];
  act: number;
  echo: SeenEcho;
}

/** A stall, a campfire or an event, while the hero is at it. */
export interface SeenVisit {
  kind: Fixture['kind'];
  options: readonly OpenOption[];
  cardsToWork: Record<DeckWork, readonly (TableCard & { index: number })[]>;
}

/** Enough to tell whether there is anything to do. */
export interface Glance extends Pick<View, 'screen' | 'tick' | 'act' | 'isTimeStopped'> {
  isHerosTurn: boolean;
}

/** All that a player can see at one moment. What is dear to work out is a function. */
export interface View {
  screen: Screen;
  /** How long this run has been played. */
  tick: number;
  act: number;
  /** How many the map says that this run has. */
  acts(): number;
  /** What would lay this act's boss to rest, if the player has learnt it. */
  rest(): RestAhead | null;
  scene: Scene | null;
  endingsSeen(): string[];
  /** The act's clock, to whose beat the logs swing. */
  clockTicks: number;
  hero: Readonly<Avatar>;
  /** How this hero runs and jumps. */
  movement: () => MovementRules;
  quarters: number;
  maxQuarters: number;
  spiritShare: () => number;
  resources: () => HeroResources;
  gold: number;
  build: Readonly<Build>;
  /** Whether the next chest would awaken an active. */
  isAwaitingChest: () => boolean;
  /** The awakenings between which it must choose now. */
  awakeningChoices: () => string[];
  /** The prizes that the hero has no room for. */
  replacedPrizes: () => string[];
  halos: () => Halo[];
  bag: readonly Stack[];
  isBellFull: boolean;
  /** The kind of each monster that a full bell has marked. */
  kindsInReach: () => string[];
  /** After a ring, until it steers. */
  isTimeStopped: boolean;
  /** Empty in open land. */
  rooms: SeenRoom[];
  /** null in a corridor. */
  roomId: number | null;
  /** Those of the rooms on the minimap. */
  barriers: readonly { rect: Rect }[];
  isSealedIn: boolean;
  roomRule: () => SeenRule | null;
  /** While it is on screen and shut. */
  secret: () => Point | null;
  isBossDoorOpen: boolean;
  /** Whether the map offers a warp to that room. */
  canWarpTo: (room: number) => boolean;
  /** The tiles of the rooms on the minimap and of the passages to them; all else is solid. */
  drawMap: () => LevelMap;
  /** These lists hold only what is on screen. Duelists, who wait, are not among the monsters. */
  monsters: SeenMonster[];
  hazards: { id: number; zones: Zone[] }[];
  pickups: Pick<Pickup, 'kind' | 'x' | 'y'>[];
  boxes: Point[];
  fixtures: Fixture[];
  fallenLedges: Ledge[];
  /** Where each swinging log hangs from. */
  pivots: Point[];
  /** The way, one pixel long, that each arrow at the screen's edge points. */
  arrows: Point[];
  isExitOpen: boolean;
  usable: Usable | null;
  /** In the Wilds: what the heading says to do, and where its arrow points. */
  rescue: Rescue | null;
  offer: readonly OfferChoice[];
  canReroll: () => boolean;
  reward: readonly string[];
  relicOffer: readonly string[];
  /** The duel's turn that the prize offers as the echo. */
  rewardEcho: readonly TableCard[] | null;
  visit: () => SeenVisit | null;
  /** null but on the hero's turn. */
  duel: (() => SeenDuel) | null;
}
