import {
  type Body,
  bodyAt,
  type Command,
  currentHero,
  type Duel,
  type EventOf,
  type EventType,
  type Fixture,
  type GameEvent,
  type Hero,
  type Monster,
  type Place,
  type Refusal,
  type Run,
  type Screen,
  screenOf,
  type World,
} from '../../src/entities/index.ts';
import type { Point } from '../../src/rules/geometry.ts';
import { TICK_MS, ticks } from '../../src/rules/units.ts';
import { damageEnemy } from '../../src/systems/cards/core/index.ts';
import { WorldCore } from '../../src/systems/cards/effects/index.ts';
import { hashWorld, perform, restore, type Sim, snapshot, step } from '../../src/systems/index.ts';
import { settle } from '../../src/systems/reactions.ts';
import { killMonster, woundMonster } from '../../src/systems/realtime/combat/index.ts';
import { type Play, playOf } from '../../src/systems/sim.ts';

const KEYS = {
  left: (held: boolean): Command => ({ type: 'move', direction: held ? -1 : 0 }),
  right: (held: boolean): Command => ({ type: 'move', direction: held ? 1 : 0 }),
  jump: (held: boolean): Command => ({ type: 'jump', held }),
  down: (held: boolean): Command => ({ type: 'drop', held }),
};
type Key = keyof typeof KEYS;

const PATIENCE_MS = 60_000;

function present<Value>(value: Value | null | undefined, name: string): Value {
  if (value === null || value === undefined) throw new Error(`There is no ${name} now`);
  return value;
}

/** A simulation in the hands of a test. Times are game milliseconds. */
export class TestGame {
  constructor(
    readonly sim: Sim,
    readonly log: GameEvent[] = [],
  ) {}

  get world(): World {
    return this.sim.world;
  }

  get place(): Place {
    return present(this.world.place, 'place');
  }

  get run(): Run {
    return present(this.world.run, 'run');
  }

  get play(): Play {
    return present(playOf(this.sim), 'run');
  }

  get duel(): Duel {
    return present(this.run.duel, 'duel');
  }

  get hero(): Hero {
    return present(currentHero(this.world), 'hero');
  }

  /** The hero's. */
  get body(): Body {
    return this.place.avatar.body;
  }

  get screen(): Screen {
    return screenOf(this.world);
  }

  get now(): number {
    return this.world.tick * TICK_MS;
  }

  get hash(): string {
    return hashWorld(this.world);
  }

  /** All of that type so far. */
  events<Type extends EventType>(type: Type): EventOf<Type>[] {
    return this.log.filter((event) => event.type === type) as EventOf<Type>[];
  }

  /** Returns why it was refused, if it was. */
  send(command: Command): Refusal | null {
    const events = perform(this.sim, command);
    this.log.push(...events);
    return events.find((event) => event.type === 'commandRefused')?.reason ?? null;
  }

  press(key: Key): void {
    this.send(KEYS[key](true));
  }

  release(key: Key): void {
    this.send(KEYS[key](false));
  }

  /** With no time given, the key is down and up again within one tick. */
  hold(key: Key, ms = 0): void {
    this.press(key);
    this.wait(ms);
    this.release(key);
  }

  wait(ms: number): void {
    for (let tick = 0; tick < ticks(ms); tick++) this.log.push(...step(this.sim));
  }

  /** Waits, and returns what `look` saw after each tick. */
  watch<Seen>(ms: number, look: () => Seen): Seen[] {
    return Array.from({ length: ticks(ms) }, () => {
      this.wait(TICK_MS);
      return look();
    });
  }

  /** Waits until something is so, and returns how long that took. Throws if it never is. */
  until(isSo: () => unknown, withinMs = PATIENCE_MS): number {
    const start = this.now;
    while (!isSo()) {
      if (this.now - start >= withinMs) throw new Error(`Not so within ${withinMs} ms: ${isSo}`);
      this.wait(TICK_MS);
    }
    return this.now - start;
  }

  /** Waits for the next event of that type. Throws if none comes. */
  next<Type extends EventType>(type: Type, withinMs = PATIENCE_MS): EventOf<Type> {
    const seen = this.events(type).length;
    for (let waited = 0; waited < withinMs; waited += TICK_MS) {
      const events = step(this.sim);
      this.log.push(...events);
      if (events.some((event) => event.type === type)) break;
    }
    const event = this.events(type)[seen];
    if (!event) throw new Error(`No "${type}" within ${withinMs} ms`);
    return event;
  }

  /** Strikes monsters dead, for tests of what follows a fight. By default, the sealed room's pack. */
  slay(monsters?: readonly Monster[]): void {
    const pack = this.place.monsters.filter(({ id }) => this.place.encounter?.monsters.includes(id));
    for (const monster of monsters ?? pack) killMonster(this.play, monster);
    this.log.push(...settle(this.sim));
  }

  /** Strikes a monster from where the hero stands, with no roll. */
  wound(monster: Monster, damage: number): void {
    woundMonster(this.play, monster, { damage, by: 'test' });
    this.log.push(...settle(this.sim));
  }

  /** Wins the duel that is on or about to begin. */
  win(): EventOf<'duelWon'> {
    this.until(() => this.run.duel?.phase === 'hero');
    for (const enemy of this.duel.enemies)
      damageEnemy(new WorldCore(this.play), this.duel, enemy, { damage: enemy.hp + enemy.block, source: 'test' });
    this.log.push(...settle(this.sim));
    return this.next('duelWon');
  }

  /** The same, and takes no card. */
  banish(): void {
    if (this.win().kind !== 'bell') this.send({ type: 'chooseReward', index: null });
  }

  /** Fills the bell and rings it. */
  ring(): Refusal | null {
    this.run.bell.charge = 1;
    return this.send({ type: 'ringBell' });
  }

  /** Sets the hero down there, at rest, and lets one tick pass. */
  standAt(feet: Point): void {
    this.place.avatar.body = bodyAt(feet);
    this.wait(TICK_MS);
  }

  /** Goes up to the last fixture of that kind and presses F. */
  use(kind: Fixture['kind']): Refusal | null {
    const fixture = this.place.fixtures.findLast((fixture) => fixture.kind === kind);
    this.standAt(present(fixture, kind));
    return this.send({ type: 'interact' });
  }

  /** A second game, from a snapshot of this one. */
  restored(): TestGame {
    return new TestGame(restore(this.sim.content, snapshot(this.sim)));
  }
}
