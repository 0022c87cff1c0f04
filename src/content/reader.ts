import type { z } from 'zod';
import { Catalogue } from './catalogue.ts';
import { readJson } from './json.ts';
import { ContentError } from './problems.ts';
import { table } from './schemas/common.ts';

/** The text of each content file, by its path inside the data folder, with forward slashes. */
export type ContentFiles = Readonly<Record<string, string>>;

/** Reads the shapes that content files come in. */
export class ContentReader {
  constructor(readonly files: ContentFiles) {}

  json<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema> {
    const text = this.files[file];
    if (text === undefined) throw new ContentError([{ file, place: 'whole file', cause: 'the file is missing' }]);
    return readJson(file, text, schema);
  }

  /** An object whose keys are ids. */
  table<Schema extends z.ZodType>(noun: string, file: string, entry: Schema): Catalogue<z.infer<Schema>> {
    return new Catalogue(noun, Object.entries(this.json(file, table(entry))));
  }

  /** One entry for each file of a folder; its id is its path there, without the ending. */
  folder<Entry>(
    noun: string,
    folder: string,
    ending: string,
    read: (file: string, id: string, text: string) => Entry,
  ): Catalogue<Entry> {
    const entries = Object.entries(this.files)
      .filter(([file]) => file.startsWith(`${folder}/`) && file.endsWith(ending))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([file, text]): [string, Entry] => {
        const id = file.slice(folder.length + 1, -ending.length);
        return [id, read(file, id, text)];
      });
    return new Catalogue(noun, entries);
  }
}
