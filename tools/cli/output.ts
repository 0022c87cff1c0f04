import { setImmediate } from 'node:timers/promises';
import type { PackName } from '../../src/content/index.ts';
import { printable } from '../data/text.ts';

const CLEAR_LINE = '\r\x1b[K';

/** A reader that has seen enough, such as `head`, is not an error. */
export function quitOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  }
}

export function setProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

export function print(text: string): void {
  if (process.stdout.isTTY) setProgress('');
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** Prints rows under their keys as headings. Numbers line up on the right. */
export function printTable(rows: readonly Record<string, string | number>[]): void {
  const columns = Object.entries(rows[0] ?? {}).map(([heading, first]) => {
    const texts = [heading, ...rows.map((row) => printable(String(row[heading])).replaceAll('\n', '\\n'))];
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    return texts.map((text) => (typeof first === 'number' ? text.padStart(width) : text.padEnd(width)));
  });
  for (let line = 0; line <= rows.length; line++) {
    const cells = columns.map((texts) => texts[line]);
    print(cells.join('  ').trimEnd());
  }
}

export function describePacks(packs: readonly PackName[]): string {
  return packs.map(({ id, version }) => `${id} ${version}`).join(', ');
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(4))}%`;
}

/** Does steps 1 to `total`, with progress on a terminal. It yields between them, so that a closed pipe is noticed. */
export async function inSteps(label: string, total: number, step: (position: number) => void): Promise<void> {
  try {
    for (let position = 1; position <= total; position++) {
      setProgress(`${label} ${position} of ${total}`);
      step(position);
      await setImmediate();
    }
  } finally {
    setProgress('');
  }
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Counts pieces of work that take a while each, and says how long the rest will take. */
export class Progress {
  private readonly startedAt = performance.now();
  private done = 0;

  constructor(
    private readonly label: string,
    private readonly total: number,
  ) {
    if (total > 0) setProgress(`${label} 1 of ${total}`);
  }

  advance(): void {
    const left = this.total - ++this.done;
    const wait = minutesAndSeconds(((performance.now() - this.startedAt) / this.done) * left);
    setProgress(left > 0 ? `${this.label} ${this.done + 1} of ${this.total}, about ${wait} to go` : '');
  }
}
