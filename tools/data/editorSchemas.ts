import { join } from 'node:path';
import { z } from 'zod';
import { type ContentFiles, ContentReader, readContent } from '../../src/content/index.ts';
import { KINDS } from '../../src/systems/index.ts';
import { writeIfChanged } from '../bake/cache.ts';
import { SHEETS } from './index.ts';

/** What `inherits` is written as only its changes from the one before. */
function loosenInherited({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.inherits) jsonSchema.required = [];
}

/** A JSON Schema for each file that people edit. `files` is a pattern in the data folder, and `name` the schema's own file. */
export function editorSchemas(content: ContentFiles) {
  const reader = new ContentReader([content]);
  readContent(reader, KINDS);
  const edited = [...reader.schemas].filter(([files]) => !SHEETS.some(({ json }) => json === files));
  return edited.map(([files, schema]) => ({
    files,
    name: files.replace('/*', '').replaceAll('/', '-'),
    schema: z.toJSONSchema(schema, {
      io: 'input',
      target: 'draft-07',
      unrepresentable: 'any',
      reused: 'ref',
      override: loosenInherited,
    }),
  }));
}

export async function writeEditorSchemas(content: ContentFiles, folder: string): Promise<void> {
  for (const { name, schema } of editorSchemas(content)) {
    await writeIfChanged(join(folder, name), Buffer.from(JSON.stringify({ ...schema, allowTrailingCommas: true })));
  }
}
