import type { Command } from 'commander';
import { ContentError } from '../../src/content/index.ts';
import { printable } from '../data/text.ts';
import { UsageError } from './options.ts';
import { quitOnClosedPipe } from './output.ts';

const MOST_PROBLEMS_SHOWN = 20;

function describe(error: ContentError | UsageError): string {
  if (error instanceof UsageError) return `error: ${error.message}`;
  const lines = error.message.split('\n');
  const more = lines.splice(MOST_PROBLEMS_SHOWN).length;
  return [...lines, ...(more > 0 ? [`… and ${more} more`] : [])].join('\n');
}

/** Runs the command line of an npm script. Bad input ends it with exit 1 and a message, not a stack trace. */
export async function runProgram(npmScript: string, program: Command): Promise<void> {
  // npm runs a script in the package's folder, but the paths were typed where npm was called.
  const { npm_lifecycle_event: script, INIT_CWD: calledFrom } = process.env;
  if (script === npmScript && calledFrom) process.chdir(calledFrom);
  quitOnClosedPipe();
  for (const command of [program, ...program.commands]) {
    command.configureOutput({ outputError: (text, write) => write(printable(text)) });
  }
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof ContentError || error instanceof UsageError)) throw error;
    console.error(printable(describe(error)));
    process.exitCode = 1;
  }
}
