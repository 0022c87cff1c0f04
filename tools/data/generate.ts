import { ContentError } from '../../src/content/index.ts';
import { loadContent, writeSheets } from './index.ts';

try {
  for (const file of writeSheets()) console.error(`Wrote data/${file}`);
  // Vite would refuse bad content too, but under a stack trace.
  loadContent();
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
