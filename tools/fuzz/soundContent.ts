import type { z } from 'zod';
import type { Catalogue } from '../../src/content/catalogue.ts';
import { readContent } from '../../src/content/content.ts';
import { crossCheck } from '../../src/content/crossCheck.ts';
import { ContentError, type ContentFiles } from '../../src/content/index.ts';
import { ContentReader } from '../../src/content/reader.ts';
import { KINDS } from '../../src/systems/index.ts';

/** By path. A search goes back to the same text after each failed try, so the last two are kept. */
const readings = new Map<string, { text: string | undefined; value: unknown }[]>();

/** Reads a file of one pack again only if its text has changed. */
class RememberingReader extends ContentReader {
  constructor(private readonly files: ContentFiles) {
    super([files]);
  }

  override json<Schema extends z.ZodType>(file: string, schema: Schema) {
    return this.remembered(file, () => super.json(file, schema));
  }

  override table<Schema extends z.ZodType>(noun: string, file: string, entry: Schema) {
    return this.remembered(file, () => super.table(noun, file, entry));
  }

  override each<Schema extends z.ZodType>(file: string, schema: Schema) {
    return this.remembered(file, () => super.each(file, schema));
  }

  override folder<Entry>(
    noun: string,
    folder: string,
    ending: string,
    read: (file: string, id: string, text: string) => Entry,
  ): Catalogue<Entry> {
    return super.folder(noun, folder, ending, (file, id, text) => this.remembered(file, () => read(file, id, text)));
  }

  private remembered<Value>(file: string, read: () => Value): Value {
    const [text, known] = [this.files[file], readings.get(file) ?? []];
    const reading = known.find((each) => each.text === text) ?? { text, value: read() };
    readings.set(file, [reading, ...known.filter((each) => each !== reading).slice(0, 1)]);
    return reading.value as Value;
  }
}

/** Whether `parseContent` would take these files, found at a fraction of its cost. */
export function isSound(files: ContentFiles): boolean {
  try {
    return crossCheck(readContent(new RememberingReader(files), KINDS)).next().done === true;
  } catch (error) {
    if (error instanceof ContentError) return false;
    throw error;
  }
}
