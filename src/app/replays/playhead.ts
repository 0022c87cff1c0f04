import type { Command, World } from '../../entities/index.ts';
import { Hasher } from '../../rules/hash.ts';
import { hashRun, perform, type Sim, step } from '../../systems/index.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { type Chapter, HASH_EVERY_TICKS, hashIndexAt } from './chapter.ts';

/** What a chapter is played on. */
export interface Playable {
  readonly world: World;
  perform(command: Command): void;
  step(): void;
}

export function playableOf(sim: Sim): Playable {
  return { world: sim.world, perform: (command) => perform(sim, command), step: () => step(sim) };
}

/** Plays one chapter, and holds the world to its hashes. */
export class Playhead {
  /** The last tick at which the world was as recorded, and the first at which it was seen not to be. */
  agreedAt: number;
  differsAt: number | null = null;
  /** How many of the chapter's commands have been. */
  performed = 0;
  private readonly hasher = new Hasher();

  constructor(
    readonly chapter: Chapter,
    private readonly target: Playable,
  ) {
    this.agreedAt = chapter.tick;
  }

  get isAtEnd(): boolean {
    return this.target.world.tick >= this.chapter.end.tick && this.performed === this.chapter.commands.length;
  }

  /** Performs the next command if it is due, or else runs a tick. Returns whether time passed. */
  advance(): boolean {
    const { chapter, target } = this;
    const [due, command] = chapter.commands[this.performed] ?? [];
    const isCommand = command !== undefined && due === target.world.tick;
    if (isCommand) {
      this.performed += 1;
      target.perform(command);
    } else {
      target.step();
      const { tick } = target.world;
      if (tick % HASH_EVERY_TICKS === 0) this.check(chapter.hashes[hashIndexAt(chapter, tick)]);
    }
    if (this.isAtEnd) this.check(chapter.end.hash);
    return !isCommand;
  }

  private check(recorded: string | undefined): void {
    // A migration changes every hash, though the run may be the same.
    if (this.differsAt !== null || this.chapter.snapshot.version !== FORMAT_VERSION) return;
    const { world } = this.target;
    if (hashRun(world, this.hasher) === recorded) this.agreedAt = world.tick;
    else this.differsAt = world.tick;
  }
}
