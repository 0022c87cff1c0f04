import type { Command } from 'commander';
import { FileRefusal, readGameFile } from '../../../src/app/files/gameFile.ts';
import type { Difference } from '../../../src/app/replays/difference.ts';
import { type Replay, readReplay } from '../../../src/app/replays/replay.ts';
import { type Verdict, verify } from '../../../src/app/replays/verify.ts';
import { contentFor } from '../../data/index.ts';
import { readBytes } from '../../data/text.ts';
import { type CommonOptions, filled, UsageError } from '../options.ts';
import { describePacks, print, printJson } from '../output.ts';

function describe({ agreedAt, tick, field }: Difference): string {
  const what = field ? `; by its end, ${field} is not as recorded` : '';
  return `differs at tick ${tick}, last agreed at ${agreedAt}${what}`;
}

function printVerdict(replay: Replay, verdict: Verdict): void {
  const { verified, outcome, hash, differences, gaps, olderRules, unplayable } = verdict;
  const { chapters, result } = replay;
  if (result.packs) print(`Played with the packs: ${describePacks(result.packs)}. Give each with --pack`);
  if (olderRules) print('Made under older rules');
  print(verified ? 'Verified' : `Not verified: it first differs at tick ${differences[0]?.tick}`);
  for (const difference of differences) {
    const what = unplayable.includes(difference.chapter) ? 'cannot be played with this content' : describe(difference);
    print(`  room ${difference.chapter + 1} of ${chapters.length}: ${what}`);
  }
  if (gaps > 0) print(`Stretches of play that were not recorded, and cannot be checked: ${gaps}`);
  print(`Recorded: ${result.outcome} in act ${result.act}, ${result.kills} banished, ${result.banked} banked`);
  print(`Outcome: ${outcome}\nHash: ${hash}`);
}

async function check(file: string, { json, ...source }: CommonOptions): Promise<void> {
  const content = contentFor(source);
  try {
    const replay = readReplay(content, await readGameFile(readBytes(file), 'replay'));
    const verdict = verify(content, replay);
    if (json)
      printJson({ ...verdict, recorded: replay.result, firstDifferingTick: verdict.differences[0]?.tick ?? null });
    else printVerdict(replay, verdict);
    if (!verdict.verified) process.exitCode = 1;
  } catch (error) {
    throw error instanceof FileRefusal ? new UsageError(file, error.message) : error;
  }
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play a recording, and verify that it goes as it did')
    .argument('<FILE>', 'a replay from the journal or from sim --record, or an error report', filled)
    .action((file: string, _, command: Command) => check(file, command.optsWithGlobals()));
}
