import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { ROOT } from '../root.ts';
import { editorSchemas } from './editorSchemas.ts';
import { readDataFolder } from './index.ts';

const content = readDataFolder();
const schemas = editorSchemas(content);
const ajv = new Ajv({ strict: false, logger: false });

test('the editor’s settings name every schema', () => {
  const settings = JSON.parse(readFileSync(join(ROOT, '.vscode/settings.json'), 'utf8'));
  expect(settings['json.schemas']).toEqual(
    expect.arrayContaining(
      schemas.map(({ files, name }) => ({ fileMatch: [`/data/${files}`], url: `./schemas/${name}` })),
    ),
  );
  expect(settings['json.schemas']).toHaveLength(schemas.length);
});

test('every file fits its schema', () => {
  const misfits = schemas.flatMap(({ files, schema }) => {
    const [start, end = ''] = files.split('*');
    const matched = Object.keys(content).filter((file) => file.startsWith(start) && file.endsWith(end));
    const check = ajv.compile(schema);
    return matched.filter((file) => !check(JSON.parse(content[file])));
  });
  expect(misfits).toEqual([]);
});

test('a misspelt field and a wrong kind do not', () => {
  const check = ajv.compile(schemas.find(({ files }) => files === 'cards.json').schema);
  const { strike } = JSON.parse(content['cards.json']);
  const cards = [strike, { ...strike, cots: 1 }, { ...strike, effects: [{ kind: 'win' }] }];
  expect(cards.map((card) => check({ card }))).toEqual([true, false, false]);
});
