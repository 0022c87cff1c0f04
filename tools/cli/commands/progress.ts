import type { Command } from 'commander';
import { FileRefusal, readGameFile } from '../../../src/app/files/gameFile.ts';
import { openProgress } from '../../../src/app/progress/progressFile.ts';
import { recoveriesFor } from '../../../src/app/progress/recovery.ts';
import type { Content } from '../../../src/content/index.ts';
import { createWorld, screenOf } from '../../../src/entities/index.ts';
import { contentFor } from '../../data/index.ts';
import { readBytes } from '../../data/text.ts';
import { type CommonOptions, filled, UsageError } from '../options.ts';
import { describePacks, print, printJson, printTable } from '../output.ts';

function summarize(content: Content, { progress, openings }: ReturnType<typeof openProgress>, version: number) {
  const world = openings.player?.world ?? createWorld();
  const { home, run } = world;
  const isOn = run !== null && screenOf(world) !== 'result';
  const setAside = home.setAside ?? [];
  const lentId = run?.daily ? home.heroId : null;
  return {
    version,
    heroes: home.heroes.filter(({ id }) => id !== lentId).map(({ name, level, xp }) => ({ name, level, xp })),
    bank: home.bank,
    runs: progress.history.length,
    run: isOn ? 'resumes' : setAside.length > 0 ? 'setAside' : 'none',
    credits: isOn ? run.credits : 0,
    parked: [...new Set(Object.values(openings).flatMap((opening) => opening?.lacking ?? []))].sort(),
    packs: home.packs ?? [],
    setAside: setAside.map(({ banked, cause }) => ({ banked, cause })),
    restorable: recoveriesFor(content, world, []).length,
  };
}

function printSummary(summary: ReturnType<typeof summarize>): void {
  const { heroes, bank, runs, run, credits, parked, packs, setAside, restorable } = summary;
  if (heroes.length === 0) print('No heroes');
  else printTable(heroes.map(({ name, level, xp }) => ({ hero: name || '(ready-made)', level, xp })));
  print(`\nBank: ${bank}\nRuns in the journal: ${runs}`);
  print(run === 'resumes' ? `Run: resumes, carrying ${credits} credits` : 'Run: none is on');
  for (const { banked, cause } of setAside) print(`Set aside, with ${banked} credits banked: ${cause}`);
  if (restorable > 0) print(`Runs set aside that Settings can restore with this content: ${restorable}`);
  if (packs.length > 0) print(`Played with the packs: ${describePacks(packs)}`);
  if (parked.length > 0) print(`Parked, since this content lacks them: ${parked.join(', ')}`);
}

async function describe(path: string, { json, ...source }: CommonOptions): Promise<void> {
  const content = contentFor(source);
  try {
    const file = await readGameFile(readBytes(path), 'progress');
    const summary = summarize(content, openProgress(content, file), file.version);
    if (json) printJson(summary);
    else printSummary(summary);
  } catch (error) {
    throw error instanceof FileRefusal ? new UsageError(path, error.message) : error;
  }
}

export function addProgress(program: Command): void {
  program
    .command('progress')
    .description('open an export as the game would, and say what it holds')
    .argument('<FILE>', 'what Export in Settings wrote, in any released format', filled)
    .action((file: string, _, command: Command) => describe(file, command.optsWithGlobals()));
}
