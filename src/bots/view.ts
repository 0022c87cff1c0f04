import type { CardFace, Intent, RoomKind } from '../content/index.ts';
import type {
  Attack,
  Avatar,
  Door,
  Fighter,
  Fixture,
  Hazard,
  Ledge,
  LevelMap,
  OfferChoice,
  Pickup,
  RoomState,
  Screen,
  Stack,
} from '../entities/index.ts';
import type { Point, Rect, Size } from '../rules/geometry.ts';
import type { Usable } from '../systems/queries.ts';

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
}

export interface SeenMonster extends Point {
  id: number;
  kind: string;
  size: Size;
  rising: boolean;
  /** The wind-up or blow that it shows. */
  attack: Pick<Attack, 'id' | 'phase' | 'ticks' | 'length' | 'aim' | 'zone'> | null;
}

export type SeenHazard = Omit<Hazard, 'blow'>;

export interface SeenEnemy extends Fighter {
  id: number;
  hp: number;
  intent: Intent;
}

export interface SeenCard extends CardFace {
  uid: number;
}

/** The table on the hero's turn. */
export interface SeenDuel {
  energy: number;
  hero: Fighter;
  enemies: SeenEnemy[];
  hand: SeenCard[];
}

/** All that a player can see at one moment. */
export interface View {
  screen: Screen;
  /** How long this run has been played. */
  tick: number;
  act: number;
  /** The act's clock, to whose beat the logs swing. */
  clockTicks: number;
  hero: Readonly<Avatar>;
  quarters: number;
  maxQuarters: number;
  spirit: number;
  maxSpirit: () => number;
  bag: readonly Stack[];
  /** Empty in open land. */
  rooms: SeenRoom[];
  /** null in a corridor. */
  roomId: number | null;
  /** Those of the rooms on the minimap. */
  barriers: readonly { rect: Rect }[];
  isSealedIn: boolean;
  isBossDoorOpen: boolean;
  /** Whether the map offers a warp to that room. */
  canWarpTo: (room: number) => boolean;
  /** The tiles of the rooms on the minimap and of the passages to them; all else is solid. */
  drawMap: () => LevelMap;
  /** These lists hold only what is on screen. Duelists, who wait, are not among the monsters. */
  monsters: SeenMonster[];
  hazards: SeenHazard[];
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
  offer: readonly OfferChoice[];
  reward: readonly string[];
  duel: SeenDuel | null;
}
