import type { World } from '../../entities/index.ts';
import { approach, clamp, type Point, type Rect, type Size } from '../../rules/geometry.ts';
import { VIEW } from '../../rules/units.ts';
import type { Glass } from '../settings/touchLayout.ts';
import { bellStageOf } from './bellStage.ts';
import { FIGURES, type Framing, figureZoom } from './figures.ts';

/** The margins are of the page, and the right one holds the echo. A fighter is drawn up to `enlarged` times larger than the room round it. */
const DUEL = { zoom: 1.8, leftPx: 130, rightPx: 190, enlarged: 1.45, easeMs: 160 };
/** The picture stays on the pack while it feels the turn, unless the player is already moving. */
const BELL = { inMs: 400, holdMs: 520, outMs: 480, hurriedMs: 200 };
/** A boss's room is shown this much higher, which trades its ceiling for a floor clear of the card slots and the thumbs. */
const ARENA = { dropPx: 36, easeMs: 320 };
/** Nothing fights in the village, so the picture may come closer there, and show more roofs and less earth. */
const VILLAGE = { zoom: 1.2, liftPx: 26, easeMs: 320 };

const CLOSE_UP_EASE_MS = 450;

/** A nearer picture that keeps the hero at these shares of its width and height, by the page's shape. */
type CloseUp = Record<'wide' | 'tall', { zoom: number; heroAcross: number; heroDown: number }>;

/** Eases toward 1 or 0, and arrives. */
function eased(share: number, isOn: boolean, frameMs: number, easeMs: number): number {
  const gap = (Number(isOn) - share) * Math.exp(-frameMs / easeMs);
  return Number(isOn) - (Math.abs(gap) < 0.001 ? 0 : gap);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function mixFramings(from: Framing, to: Framing, share: number): Framing {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), zoom: mix(from.zoom, to.zoom, share) };
}

/** Maps the world to the page. In a run it shows at least the simulation's view, and more on other shapes of screen. */
export class Viewport {
  /** The page's size in logical pixels. */
  size: Size = { ...VIEW };
  /** The part of the page that no notch or home bar covers, in logical pixels. */
  safe: Rect = { x: 0, y: 0, ...VIEW };
  /** Both again in CSS pixels, for what is sized by the thumb. */
  glass: Glass = { page: this.safe, safe: this.safe };
  /** CSS pixels to a logical pixel. */
  scale = 1;
  /** The point of the world in the middle of the page, and how much the world is enlarged about it. */
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  /** How far the picture has turned from real time (0) to a duel (1). */
  duelShare = 0;
  /** The same, for a duel that is fought in the room itself and not on the bell's stage. */
  roomDuelShare = 0;
  /** For a game that is only watched: it shows less than the simulation's view. */
  closeUp: CloseUp | null = null;
  /** Changes of framing are made at once, for those whom a zoom makes ill. */
  cuts = false;
  private villageShare = 0;
  private arenaShare = 0;
  private bellShare = 0;
  private sinceBellMs = 0;
  private duelFrame: Framing = { x: 0, y: 0, zoom: 1 };
  private bellFrame: Framing = { x: 0, y: 0, zoom: 1 };

  resize(page: Size, safe: Rect = { x: 0, y: 0, ...page }): void {
    this.scale = Math.min(page.w / VIEW.w, page.h / VIEW.h);
    this.size = { w: page.w / this.scale, h: page.h / this.scale };
    this.safe = { x: safe.x / this.scale, y: safe.y / this.scale, w: safe.w / this.scale, h: safe.h / this.scale };
    this.glass = { page: { x: 0, y: 0, ...page }, safe };
  }

  follow(world: World, camera: Point, frameMs: number): void {
    if (this.closeUp && world.place) this.followClosely(this.closeUp, world.place.avatar.body, camera, frameMs);
    else this.followCamera(world, camera, this.cuts ? Number.POSITIVE_INFINITY : frameMs);
  }

  private followClosely(closeUp: CloseUp, hero: Point, camera: Point, frameMs: number): void {
    const isTall = this.size.h > this.size.w;
    const { zoom, heroAcross, heroDown } = isTall ? closeUp.tall : closeUp.wide;
    const [w, h] = [this.size.w / zoom, this.size.h / zoom];
    const x = hero.x - (heroAcross - 0.5) * w;
    // The simulation's view keeps to the room, so this shows no more rock than it must.
    const slack = Math.abs(VIEW.h - h) / 2;
    const y = clamp(hero.y - (heroDown - 0.5) * h, camera.y - slack, camera.y + slack);
    const share = this.zoom === zoom ? 1 - Math.exp(-frameMs / CLOSE_UP_EASE_MS) : 1;
    this.centre = { x: mix(this.centre.x, x, share), y: mix(this.centre.y, y, share) };
    this.zoom = zoom;
  }

  private followCamera(world: World, camera: Point, frameMs: number): void {
    const isAtBell = this.frameBell(world, frameMs);
    const isInDuel = !isAtBell && this.frameDuel(world);
    this.duelShare = eased(this.duelShare, isAtBell || isInDuel, frameMs, DUEL.easeMs);
    this.roomDuelShare = eased(this.roomDuelShare, isInDuel, frameMs, DUEL.easeMs);
    this.villageShare = eased(this.villageShare, world.run === null, frameMs, VILLAGE.easeMs);
    const isInArena = world.place?.map.rooms[world.place.roomId ?? -1]?.kind === 'boss';
    this.arenaShare = eased(this.arenaShare, isInArena, frameMs, ARENA.easeMs);
    const { villageShare, arenaShare, bellShare } = this;
    const dropPx = ARENA.dropPx * arenaShare - VILLAGE.liftPx * villageShare;
    const realTime = { x: camera.x, y: camera.y + dropPx, zoom: mix(1, VILLAGE.zoom, villageShare) };
    const inRoom = mixFramings(realTime, this.duelFrame, this.roomDuelShare);
    const { x, y, zoom } = mixFramings(inRoom, this.bellFrame, bellShare * bellShare * (3 - 2 * bellShare));
    this.centre = { x, y };
    this.zoom = zoom;
  }

  /** How much larger than the room a fighter of this height is drawn. One too tall for its plate is drawn smaller. */
  enlargement(heightPx: number): number {
    const wanted = figureZoom(this.size, heightPx) / this.duelFrame.zoom;
    return mix(1, Math.min(wanted, DUEL.enlarged), this.roomDuelShare);
  }

  /** Where a point of the world is on the page, in logical pixels from its top left corner. */
  toScreen(point: Point): Point {
    return {
      x: this.size.w / 2 + (point.x - this.centre.x) * this.zoom,
      y: this.size.h / 2 + (point.y - this.centre.y) * this.zoom,
    };
  }

  toWorld(point: Point): Point {
    return {
      x: this.centre.x + (point.x - this.size.w / 2) / this.zoom,
      y: this.centre.y + (point.y - this.size.h / 2) / this.zoom,
    };
  }

  private frameBell(world: World, frameMs: number): boolean {
    const stage = bellStageOf(world, this);
    if (stage) this.bellFrame = stage.room;
    this.sinceBellMs = stage ? 0 : this.sinceBellMs + frameMs;
    if (stage) this.bellShare = approach(this.bellShare, 1, frameMs / BELL.inMs);
    else if (!world.run?.bell.isTimeStopped) this.bellShare = approach(this.bellShare, 0, frameMs / BELL.hurriedMs);
    else if (this.sinceBellMs > BELL.holdMs) this.bellShare = approach(this.bellShare, 0, frameMs / BELL.outMs);
    return stage !== null;
  }

  private frameDuel({ run, place }: World): boolean {
    if (!run || !place) return false;
    const positions = run.duel?.enemies.flatMap(({ position }) => position ?? []) ?? [];
    if (positions.length === 0) return run.reward !== null;
    const hero = place.avatar.body;
    const xs = [hero, ...positions].map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const enemies = place.monsters.filter(({ id }) => run.duel?.enemies.some((enemy) => enemy.id === id));
    const tallest = Math.max(0, ...enemies.map(({ size }) => size.h));
    const fitsAcross = (this.safe.w - DUEL.leftPx - DUEL.rightPx) / (right - left);
    const zoom = clamp(Math.min(fitsAcross, figureZoom(this.size, tallest)), 1, DUEL.zoom);
    const x = (left + right + (DUEL.rightPx - DUEL.leftPx) / zoom) / 2;
    this.duelFrame = { x, y: hero.y - ((FIGURES.floorShare - 0.5) * this.size.h) / zoom, zoom };
    return true;
  }
}
