import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { type Command, commandSchema, type World } from '../../entities/index.ts';
import { readLocal, type SlotName, sweepLocal, writeLocal } from '../../platform/storage/index.ts';
import { ticks } from '../../rules/units.ts';
import { createSim, perform, step } from '../../systems/index.ts';
import { checkWorld } from './checkWorld.ts';
import type { Opening } from './openWorld.ts';

/** A command log is a few seconds long unless storage is full. One past this is nonsense, and would hang the page. */
const LONGEST_MS = 3_600_000;

const pageSchema = z.object({
  commands: z.array(z.tuple([z.int(), commandSchema])),
  /** The tick that was reached. */
  tick: z.int(),
});

type Page = z.infer<typeof pageSchema>;

function replay(content: Content, { world: start, change }: Opening, { commands, tick }: Page): World {
  // With an entry gone from the bag or back in it, a sale by its place there would sell another.
  if (change !== 'none' && commands.some(([, command]) => 'index' in command))
    throw new Error('The lists have changed');
  if (tick > start.tick + ticks(LONGEST_MS)) throw new Error('The command log is too long');
  const sim = createSim(content, structuredClone(start));
  function runTo(target: number): void {
    if (target < sim.world.tick || target > tick) throw new Error(`Tick ${target} is out of order`);
    while (sim.world.tick < target) step(sim);
  }
  for (const [at, command] of commands) {
    runTo(at);
    perform(sim, command);
  }
  runTo(tick);
  return checkWorld(content, sim.world);
}

/**
 * The commands since each record that the next visit might load: the latest, the one before it, and one being written.
 * Each record has a page of its own, so it does not matter which of them that visit finds.
 */
export class CommandLog {
  private readonly pages = new Map<string, Page['commands']>();
  private readonly folder: string;

  constructor(slot: SlotName) {
    this.folder = `journal/${slot}`;
  }

  /** Plays the page that was left for a record onto its world, and goes on with that page. Null if it is unplayable. */
  catchUp(content: Content, recordId: string, opening: Opening): World | null {
    this.begin(recordId);
    const stored = readLocal(`${this.folder}/${recordId}`);
    if (stored === undefined || opening.isSetAside) return opening.world;
    try {
      const page = pageSchema.parse(stored);
      const reached = replay(content, opening, page);
      this.pages.set(recordId, page.commands);
      return reached;
    } catch {
      return null;
    }
  }

  begin(recordId: string): void {
    this.pages.set(recordId, []);
  }

  note(tick: number, command: Command): void {
    for (const commands of this.pages.values()) commands.push([tick, command]);
  }

  forget(recordId: string): void {
    this.pages.delete(recordId);
  }

  /** Forgets all other records' pages, in storage too. */
  keepOnly(recordIds: readonly string[]): void {
    for (const id of this.pages.keys()) if (!recordIds.includes(id)) this.forget(id);
    sweepLocal(this.folder, recordIds);
  }

  /** Returns whether every page was stored. The newest goes first, in case there is room for only one. */
  store(tick: number): boolean {
    const pages = [...this.pages].reverse();
    return pages.map(([id, commands]) => writeLocal(`${this.folder}/${id}`, { commands, tick })).every(Boolean);
  }
}
