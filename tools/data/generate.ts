import { join } from 'node:path';
import { ContentError, parseContent } from '../../src/content/index.ts';
import { KINDS } from '../../src/systems/index.ts';
import { ROOT } from '../root.ts';
import { writeEditorSchemas } from './editorSchemas.ts';
import { readDataFolder, writeSheets } from './index.ts';
import { printWarning } from './text.ts';

try {
  for (const file of writeSheets()) console.error(`Wrote data/${file}`);
  // Vite would refuse bad content too, but under a stack trace.
  const files = readDataFolder();
  parseContent([files], KINDS);
  await writeEditorSchemas(files, join(ROOT, 'schemas'));
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  printWarning(error.message);
  process.exitCode = 1;
}
