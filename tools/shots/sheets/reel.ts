import { Game } from '../../../src/app/game.ts';
import type { Command, EventType } from '../../../src/entities/index.ts';
import type { ArtManifest } from '../../../src/platform/art.ts';
import { boxAround, type Point } from '../../../src/rules/geometry.ts';
import { TICK_MS, VIEW } from '../../../src/rules/units.ts';
import { HeroView } from '../../../src/scenes/actors/hero.ts';
import { MonstersView } from '../../../src/scenes/actors/monsters.ts';
import { ActorTimeline } from '../../../src/scenes/actors/timeline.ts';
import { Flourishes } from '../../../src/scenes/duel/flourishes.ts';
import { EchoView } from '../../../src/scenes/echo/echo.ts';
import { burstsFor } from '../../../src/scenes/effects/bursts.ts';
import { Particles } from '../../../src/scenes/effects/particles.ts';
import { Pen, type Stamp } from '../../../src/scenes/paint/pen.ts';
import { SpellsView } from '../../../src/scenes/spells/spells.ts';
import { BoxesView } from '../../../src/scenes/things/boxes.ts';
import type { TestGame } from '../../testing/testGame.ts';
import type { Cell } from './sheet.ts';
import { pictureOf } from './studio.ts';

const FRAME = { w: 238, h: 116, floorPx: 8, zoom: 0.7 };
const PATIENCE_MS = 20_000;

/** A game that really runs, seen without its scenery, one frame to a cell. */
export class Reel {
  readonly game: Game;
  private readonly timeline = new ActorTimeline();
  private readonly hero = new HeroView(this.timeline);
  private readonly monsters = new MonstersView(this.timeline);
  private readonly spells = new SpellsView();
  private readonly echo = new EchoView();
  private readonly boxes = new BoxesView();
  private readonly flourishes = new Flourishes();
  private readonly particles = new Particles();
  private realMs = 0;

  constructor(
    private readonly art: ArtManifest,
    { sim }: TestGame,
  ) {
    const game = new Game(sim);
    this.game = game;
    game.viewport.cuts = true;
    game.frame(0);
    game.events.listen((events) => {
      for (const event of events) {
        for (const view of [this.timeline, this.spells, this.echo, this.boxes]) view.hear(event, game);
        this.particles.add(event.t, [...burstsFor(event, game), ...this.flourishes.hear(event, game)]);
      }
    });
  }

  send(command: Command): this {
    this.game.send(command);
    return this;
  }

  /** Runs up to the next event of that type, which may be the command's own. */
  until(type: EventType, command?: Command): this {
    let hasCome = false;
    const stop = this.game.events.listen((events) => {
      hasCome ||= events.some((event) => event.type === type);
    });
    if (command) this.send(command);
    const end = this.game.nowMs + PATIENCE_MS;
    while (!hasCome) {
      if (this.game.nowMs > end) throw new Error(`No "${type}" within ${PATIENCE_MS} ms`);
      this.tick();
    }
    stop();
    return this;
  }

  /** The frames at these times from now, with the hero this share of the way across. */
  strip(label: string, moments: readonly number[], heroAcross: number): Cell[] {
    const start = this.game.nowMs;
    return moments.map((ms) => {
      while (this.game.nowMs < start + ms) this.tick();
      const stamps = this.shoot({ x: heroAcross * FRAME.w, y: FRAME.h - FRAME.floorPx });
      return { ...FRAME, label: `${label} ${ms}`, isCropped: true, paint: (pen) => pen.drawAll(stamps) };
    });
  }

  private tick(): void {
    this.realMs += TICK_MS;
    this.game.frame(this.realMs);
  }

  private shoot(heroAt: Point): Stamp[] {
    const { game, art } = this;
    const { place } = game.world;
    if (!place) throw new Error('The scenario has no place');
    const { body } = place.avatar;
    const stamps: Stamp[] = [];
    const stamp = ({ x, y, scale = 1, alpha = 1, ...look }: Stamp, opacity: number): void => {
      const at = { x: heroAt.x + (x - body.x) * FRAME.zoom, y: heroAt.y + (y - body.y) * FRAME.zoom };
      stamps.push({ ...look, ...at, scale: scale * FRAME.zoom, alpha: alpha * opacity });
    };
    const pen = new Pen({ stamp, write() {}, measure: () => 0, drain() {} });
    const picture = pictureOf(game, art, pen, boxAround(body, VIEW), game.nowMs);
    this.boxes.paint(picture, place);
    this.flourishes.paint(picture);
    for (const layer of ['crowd', 'duelists', 'attackers'] as const) this.monsters.paint(picture, place, layer);
    for (const layer of ['floor', 'companions', 'air'] as const) this.spells.paint(picture, place, layer);
    this.echo.paint(picture, place);
    this.particles.paint(picture, 'behind');
    this.hero.paint(picture, place);
    this.particles.paint(picture, 'front');
    return stamps;
  }
}
