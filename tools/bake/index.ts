import { argv } from 'node:process';

/** Each part is loaded only when it is asked for. */
const PARTS = new Map([
  ['art', async () => (await import('./art/index.ts')).bakeArt()],
  ['audio', async () => (await import('./audio/index.ts')).bakeAudio()],
  ['app', async () => (await import('./app/index.ts')).bakeAppIcons()],
]);

function partNamed(name: string): () => Promise<void> {
  const part = PARTS.get(name);
  if (part) return part;
  throw new Error(`There is no part "${name}" to bake. The parts are: ${[...PARTS.keys()].join(', ')}.`);
}

try {
  const asked = new Set(argv.slice(2));
  const parts = [...(asked.size > 0 ? asked : PARTS.keys())].map(partNamed);
  await Promise.all(parts.map((bake) => bake()));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
