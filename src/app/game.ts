import type { Content, Scenario } from '../content/index.ts';
import { type Actor, type Command, type GameEvent, type Screen, screenOf, type World } from '../entities/index.ts';
import type { Point, Rect } from '../rules/geometry.ts';
import { TICK_MS } from '../rules/units.ts';
import { perform, type Sim, startScenario, step } from '../systems/index.ts';
import { Channel } from './channel.ts';
import { Clock } from './clock.ts';
import { Changes } from './view/changes.ts';
import { CombatLog } from './view/combatLog.ts';
import { HitStop } from './view/impact.ts';
import { MessageLine } from './view/messages.ts';
import { Motion } from './view/motion.ts';
import { Speech } from './view/speech.ts';
import { Viewport } from './view/viewport.ts';

/** Something other than the player that sends commands before each tick. */
export type Pilot = (world: World) => Command[];

/** The simulation as the page sees it: driven by real time, watched through channels, changed only by `send`. */
export class Game {
  /** Each batch of events, just after it happens. */
  readonly events = new Channel<readonly GameEvent[]>();
  /** Each command, a pilot's too, before anyone hears what came of it: the order in which to replay them. */
  readonly performed = new Channel<Command>();
  /** Each tick, in that same order. */
  readonly ticked = new Channel();
  /** Each command of the player's, just after it is performed or refused. */
  readonly commands = new Channel<Command>();
  /** Once a picture, after its ticks. */
  readonly frames = new Channel();
  /** Whether it is paused, each time that changes. */
  readonly pauses = new Channel<boolean>();
  readonly changes = new Changes();
  readonly viewport = new Viewport();
  readonly clock = new Clock();
  readonly log = new CombatLog();
  readonly speech = new Speech();
  /** Where each fighter of a duel was last drawn, in logical pixels of the page. The table lays its marks on them. */
  readonly actorBoxes = new Map<Actor, Rect>();
  /** How many times faster ticks come while a duel goes on by itself. */
  duelSpeed = 1;
  pilot: Pilot | null = null;
  /** Returns whether it has taken a command that this game is not the one to perform. */
  diverts: ((command: Command) => boolean) | null = null;
  /** Set once a scenario is started. */
  isPractice = false;
  private isPaused = false;
  private isFrozen = false;
  private readonly hitStop = new HitStop(this.clock);
  private readonly motion = new Motion();
  private readonly messages: MessageLine;

  constructor(private readonly sim: Sim) {
    this.messages = new MessageLine(sim.content.messages);
  }

  get content(): Content {
    return this.sim.content;
  }

  /** So that queries need not work out the terrain again. */
  get caches(): Sim['caches'] {
    return this.sim.caches;
  }

  /** To read, never to change. */
  get world(): World {
    return this.sim.world;
  }

  get screen(): Screen {
    return screenOf(this.world);
  }

  get paused(): boolean {
    return this.isPaused;
  }

  /** The hero is in the player's hands: no screen and no pause is in the way. */
  get isAfoot(): boolean {
    return this.screen === 'play' && !this.isPaused;
  }

  /** A pilot has only the descents; the title, the village and the Wilds stay the player's. */
  get isPiloted(): boolean {
    return this.pilot !== null && this.world.run?.kind === 'descent';
  }

  /** The event that the message line tells of. */
  get message(): GameEvent | null {
    return this.messages.at(this.world.tick * TICK_MS);
  }

  /** The game time of the picture, between two ticks. Animations that run on it stop when the game does. */
  get nowMs(): number {
    return (this.world.tick + this.clock.alpha) * TICK_MS;
  }

  /** The title cannot be paused. */
  setPaused(paused: boolean): void {
    if (this.isFrozen || paused === this.isPaused || (paused && this.screen === 'title')) return;
    this.isPaused = paused;
    this.pauses.tell(paused);
    this.changes.tell();
  }

  /** For good: it takes no more commands, and cannot be resumed. */
  freeze(): void {
    this.setPaused(true);
    this.isFrozen = true;
  }

  startScenario(scenario: Scenario): void {
    this.isPractice = true;
    this.publish(startScenario(this.sim, scenario));
  }

  /** Takes effect at once, even while paused, exactly as it would at the start of the next tick. */
  send(command: Command): void {
    if (this.isFrozen || this.diverts?.(command)) return;
    this.carryOut(command);
    this.commands.tell(command);
    this.changes.tell();
  }

  /** Where to draw a body, shot, hazard or pickup in this picture. */
  drawnAt(thing: Point): Point {
    return this.motion.between(thing, this.clock.alpha);
  }

  frame(now: number): void {
    const isPacing = this.screen === 'duel' && this.world.run?.duel?.phase !== 'hero';
    const due = this.clock.advance(now, !this.isPaused, isPacing ? this.duelSpeed : 1);
    for (let tick = 1; tick <= due; tick++) {
      if (tick === due) this.motion.remember(this.world.place);
      this.playTick();
    }
    const { place } = this.world;
    if (place) this.viewport.follow(this.world, this.drawnAt(place.camera), this.clock.frameMs);
    this.frames.tell();
    const { tick, run } = this.world;
    this.changes.endFrame({ screen: this.screen, phase: run?.duel?.phase, tick, safeArea: this.viewport.glass.safe });
  }

  /** A tick and the commands that lead up to it. */
  protected playTick(): void {
    if (this.isPiloted) for (const command of this.pilot?.(this.world) ?? []) this.carryOut(command);
    this.step();
  }

  protected step(): void {
    const events = step(this.sim);
    this.ticked.tell();
    this.publish(events);
  }

  protected carryOut(command: Command): void {
    const events = perform(this.sim, command);
    this.performed.tell(command);
    this.changes.note();
    this.publish(events);
  }

  private publish(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    for (const event of events) {
      this.messages.hear(event);
      this.speech.hear(event);
      this.log.hear(event, this.world);
      this.hitStop.hear(event, this.content);
    }
    this.events.tell(events);
    this.changes.note();
  }
}
