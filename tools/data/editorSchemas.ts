import { join } from 'node:path';
import { z } from 'zod';
import { type ContentFiles, ContentReader, readContent, scenarioSchema } from '../../src/content/index.ts';
import { writeIfChanged } from '../bake/cache.ts';
import { SHEETS } from './index.ts';

/** Notes the schema of each file as it is read, so that no second list of them is kept. */
class NotingReader extends ContentReader {
  readonly schemas = new Map<string, z.ZodType>([['scenarios/*.json', scenarioSchema]]);

  override json<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema> {
    if (!SHEETS.some(({ json }) => json === file)) this.schemas.set(file, schema);
    return super.json(file, schema);
  }
}

/** What `inherits` is written as only its changes from the one before. */
function loosenInherited({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.inherits) jsonSchema.required = [];
}

/** A JSON Schema for each file that people edit. `files` is a pattern in the data folder, and `name` the schema's own file. */
export function editorSchemas(content: ContentFiles) {
  const reader = new NotingReader(content);
  readContent(reader);
  return [...reader.schemas].map(([files, schema]) => ({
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
