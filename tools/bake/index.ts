import { join } from 'node:path';
import { argv } from 'node:process';
import { messageOf } from '../../src/rules/errors.ts';
import { ROOT } from '../root.ts';
import { writeOut } from './output.ts';
import { PARTS } from './parts.ts';

const asked = argv.slice(2);

try {
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}" to bake. The parts are: ${Object.keys(PARTS).join(', ')}.`);
  const parts = Object.entries(PARTS).filter(([name]) => asked.length === 0 || asked.includes(name));
  await Promise.all(parts.map(async ([, { url, plan }]) => writeOut(await plan(), join(ROOT, 'public', url))));
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
