/** Runs the long tests part by part, whatever fails, and then says how each went. Arguments name parts. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { filesIn } from '../tools/files.ts';
import { ROOT } from '../tools/root.ts';

/** A `*.long.test.ts` belongs to the first of these that its path matches. */
const VITEST_PARTS = {
  bots: /^src\/(bots|app)\//,
  soak: /soak/,
  package: /^tools\/package/,
  cli: /^tools\/cli/,
  rules: /./,
};

const longFiles = ['src', 'tools']
  .flatMap((folder) => filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.long.test.ts'));

function vitest(part: keyof typeof VITEST_PARTS): string {
  const partOf = (file: string) => Object.entries(VITEST_PARTS).find(([, pattern]) => pattern.test(file))?.[0];
  return `vitest run --project long ${longFiles.filter((file) => partOf(file) === part).join(' ')}`;
}

/** One after another, since each keeps two cores busy. Playwright empties its output folder, so each part has its own. */
const PARTS: Record<string, { command: string; needsBuild?: true }> = {
  rules: { command: vitest('rules') },
  bots: { command: vitest('bots') },
  soak: { command: vitest('soak') },
  cli: { command: vitest('cli') },
  fuzz: { command: 'vitest run --project long-fuzz --project long-fuzz-content', needsBuild: true },
  screens: { command: 'playwright test screens.long --project long --output test-results/screens', needsBuild: true },
  browser: {
    command: 'playwright test --project long --grep-invert screens.long --output test-results/browser',
    needsBuild: true,
  },
  package: { command: vitest('package') },
};

function run(part: string, command: string) {
  console.log(`\n== ${part}\n`);
  const startMs = performance.now();
  const { status, signal } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (signal === 'SIGINT') process.exit(130);
  return { part, minutes: (performance.now() - startMs) / 60_000, result: status === 0 ? 'passed' : 'FAILED' };
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const parts = Object.entries(PARTS).filter(([name]) => asked.length === 0 || asked.includes(name));
const build = parts.some(([, { needsBuild }]) => needsBuild)
  ? [run('build', 'tsx scripts/installBrowser.ts && npm run -s build -- --logLevel warn')]
  : [];
// Without a build they would test an older one.
const isUnbuilt = build.some(({ result }) => result !== 'passed');
const rows = [
  ...build,
  ...parts.map(([part, { command, needsBuild }]) =>
    needsBuild && isUnbuilt ? { part, minutes: 0, result: 'not run: no build' } : run(part, command),
  ),
];

const hasPassed = rows.every(({ result }) => result === 'passed');
const all = {
  part: 'all',
  minutes: rows.reduce((sum, row) => sum + row.minutes, 0),
  result: hasPassed ? 'passed' : 'FAILED',
};
console.log();
for (const { part, minutes, result } of [...rows, all]) {
  console.log(`${part.padEnd(8)} ${minutes.toFixed(1).padStart(5)} min  ${result}`);
}
process.exitCode = hasPassed ? 0 : 1;
