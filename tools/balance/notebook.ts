import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ContentFiles } from '../../src/content/index.ts';
import { contentHash } from '../bake/cache.ts';
import { ROOT } from '../root.ts';
import type { ResultOf, Trial } from './trials.ts';

const CODE_THAT_COUNTS = {
  folders: ['src/rules', 'src/content', 'src/entities', 'src/systems', 'src/bots'],
  files: [
    'tools/runs/digest.ts',
    'tools/runs/danger.ts',
    'tools/runs/growth.ts',
    'tools/balance/trials.ts',
    'tools/balance/standing.ts',
  ],
};
const DATA_THAT_DOES_NOT = /^(strings|scenarios|heroes)\//;

/** Named after all that decides a result, so that one from other numbers or other rules is never used. */
export function notebookFileFor(...packs: ContentFiles[]): string {
  const sources = CODE_THAT_COUNTS.folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
    )
    .filter((path) => /(?<!\.test)\.ts$/.test(path));
  const code = [...sources.sort(), ...CODE_THAT_COUNTS.files].map((path) => readFileSync(join(ROOT, path)));
  const numbers = packs.flatMap(Object.entries<string>).filter(([path]) => !DATA_THAT_DOES_NOT.test(path));
  return join(ROOT, 'node_modules/.cache/balance', `${contentHash(...code, ...numbers.flat()).slice(0, 16)}.jsonl`);
}

/** Keeps each result as it comes, a line each, so that work that was stopped can go on. */
export class Notebook {
  private readonly results = new Map<string, ResultOf<Trial>>();

  constructor(private readonly file: string) {
    mkdirSync(dirname(file), { recursive: true });
    for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
      try {
        const [trial, result] = JSON.parse(line);
        this.results.set(JSON.stringify(trial), result);
      } catch {
        // A line that was cut short is played again.
      }
    }
  }

  find<Kind extends Trial>(trial: Kind): ResultOf<Kind> | undefined {
    return this.results.get(JSON.stringify(trial)) as ResultOf<Kind> | undefined;
  }

  keep(trial: Trial, result: ResultOf<Trial>): void {
    this.results.set(JSON.stringify(trial), result);
    appendFileSync(this.file, `\n${JSON.stringify([trial, result])}`);
  }
}
