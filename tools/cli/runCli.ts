import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { BUNDLE } from './bundleForTests.ts';

/** Starts the real command line, which lives no longer than the current test. */
export function startCli(...args: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [BUNDLE, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

export async function runCli(...args: string[]): Promise<{ status: number; stdout: string; stderr: string }> {
  const child = startCli(...args);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** The output of a command that must succeed with nothing on standard error. */
export async function outputOf(...args: string[]): Promise<string> {
  const { stdout, ...ending } = await runCli(...args);
  expect(ending).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export async function jsonLinesOf(...args: string[]): Promise<unknown[]> {
  const lines = (await outputOf(...args)).trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** The message of a command that must fail with exit 1, no output and no stack trace. */
export async function refusalOf(...args: string[]): Promise<string> {
  const { stderr, ...ending } = await runCli(...args);
  expect(ending).toEqual({ status: 1, stdout: '' });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr.trimEnd();
}
