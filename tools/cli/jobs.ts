/** Shares out long work. A job is this same command line run again, so it has the same flags and content. */
import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { minBy } from '../../src/rules/geometry.ts';

const MARK = 'LANTERNFALL_JOB';
/** So that a job has its next task while a slower one's answer is awaited. */
const TASKS_AHEAD = 4;

export function isJob(): boolean {
  return process.env[MARK] !== undefined;
}

/** In a job: answers each task in turn, until the process that started it is gone. */
export function serveTasks<Task>(work: (task: Task) => Serializable): void {
  process.on('message', (task: Task) => process.send?.(work(task), (gone: Error | null) => gone && process.exit()));
}

class Job<Result> {
  private readonly child: ChildProcess;
  private readonly waiting: { resolve(result: Result): void; reject(error: Error): void }[] = [];
  /** Shown only if it fails: its warnings about the content have been printed once already. */
  private complaints = '';

  constructor() {
    const [, entry = '', ...args] = process.argv;
    this.child = fork(entry, args, {
      env: { ...process.env, [MARK]: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (text) => {
      this.complaints += text;
    });
    this.child.on('message', (result: Result) => this.waiting.shift()?.resolve(result));
    this.child.on('close', () => this.waiting.shift()?.reject(new Error(`A job ended early\n${this.complaints}`)));
  }

  get backlog(): number {
    return this.waiting.length;
  }

  ask(task: Serializable): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.child.send(task);
    });
  }

  end(): void {
    this.waiting.length = 0;
    this.child.kill();
  }
}

/** Each task with its result, in order. With one job, `work` does them here; with more, `serveTasks` does there. */
export async function* inJobs<Task extends Serializable, Result>(
  count: number,
  tasks: Iterable<Task>,
  work: (task: Task) => Result,
): AsyncGenerator<[Task, Result]> {
  const jobs = count > 1 ? Array.from({ length: count }, () => new Job<Result>()) : [];
  const asked: Promise<[Task, Result]>[] = [];
  try {
    for (const task of tasks) {
      const result = minBy(jobs, ({ backlog }) => backlog)?.ask(task) ?? setImmediate(work(task));
      asked.push(result.then((each) => [task, each]));
      if (asked.length > jobs.length * TASKS_AHEAD) yield* asked.splice(0, 1);
    }
    yield* asked;
  } finally {
    for (const job of jobs) job.end();
  }
}
