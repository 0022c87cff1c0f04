import { bakeArt } from './art/index.ts';

try {
  await Promise.all([bakeArt()]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
