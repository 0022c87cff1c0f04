import { z } from 'zod';
import { keptIn } from '../rules/lists.ts';
import { Catalogue } from './catalogue.ts';
import { ADDS, isObject, mergePatch, parseJson, readJson } from './json.ts';
import { contentError, validate } from './problems.ts';
import { table } from './schemas/common.ts';

/** One pack: the text of each file, by its path inside the pack's folder, with forward slashes. */
export type ContentFiles = Readonly<Record<string, string>>;

/** Reads the shapes that content files come in, from a list of packs. A later pack wins over an earlier one. */
export class ContentReader {
  /** The schema of each JSON file that has been read. A folder's is under `folder/*.json`. */
  readonly schemas = new Map<string, z.ZodType>();

  /** `checked` has what came of each file, by its path. One that is already there is not read again. */
  constructor(
    private readonly packs: readonly ContentFiles[],
    readonly checked = new Map<string, unknown>(),
  ) {}

  has(file: string): boolean {
    return this.packs.some((pack) => Object.hasOwn(pack, file));
  }

  /** Packs change it value by value. */
  json<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema> {
    this.schemas.set(file, schema);
    return this.merged(file, schema);
  }

  /** An object whose keys are ids. Packs add and replace whole entries, or change one value by value under `ID+`. */
  table<Schema extends z.ZodType>(noun: string, file: string, entry: Schema): Catalogue<z.infer<Schema>> {
    const schema = table(entry);
    this.schemas.set(file, schema);
    const written = new Map<string, unknown>();
    function whole([key, value]: [string, unknown]): [string, unknown] {
      const id = key.endsWith(ADDS) ? key.slice(0, -ADDS.length) : key;
      if (id !== key && !written.has(id)) {
        throw contentError(file, key, `there is no ${noun} "${id}" to change`);
      }
      written.set(id, id === key ? value : mergePatch(written.get(id), value));
      return [id, written.get(id)];
    }
    const tables = this.once(file, () =>
      this.textsOf(file).map((text) => {
        const value = parseJson(file, text);
        return validate(file, isObject(value) ? Object.fromEntries(Object.entries(value).map(whole)) : value, schema);
      }),
    );
    return new Catalogue(noun, tables.flatMap(Object.entries));
  }

  /** The rows of a sheet, from every pack. */
  rows<Schema extends z.ZodType>(file: string, row: Schema): z.infer<Schema>[] {
    return this.each(file, z.array(row)).flat();
  }

  /** The file of each pack that has one. */
  each<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema>[] {
    this.schemas.set(file, schema);
    return this.once(file, () => this.textsOf(file).map((text) => readJson(file, text, schema)));
  }

  /** One entry for each JSON file of a folder. Packs add and replace whole files. */
  jsonFolder<Schema extends z.ZodType>(noun: string, folder: string, schema: Schema): Catalogue<z.infer<Schema>> {
    this.schemas.set(`${folder}/*.json`, schema);
    return this.folder(noun, folder, '.json', (file, _, text) => readJson(file, text, schema));
  }

  /** The same, but packs change each file value by value. */
  mergedFolder<Schema extends z.ZodType>(noun: string, folder: string, schema: Schema): Catalogue<z.infer<Schema>> {
    this.schemas.set(`${folder}/*.json`, schema);
    return this.folder(noun, folder, '.json', (file) => this.merged(file, schema));
  }

  /** One entry for each file of a folder; its id is its path there, without the ending. */
  folder<Entry>(
    noun: string,
    folder: string,
    ending: string,
    read: (file: string, id: string, text: string) => Entry,
  ): Catalogue<Entry> {
    const entries = [...new Map(this.packs.flatMap(Object.entries<string>))]
      .filter(([file]) => file.startsWith(`${folder}/`) && file.endsWith(ending))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([file, text]): [string, Entry] => {
        const id = file.slice(folder.length + 1, -ending.length);
        return [id, this.once(file, () => read(file, id, text))];
      });
    return new Catalogue(noun, entries);
  }

  private merged<Schema extends z.ZodType>(file: string, schema: Schema): z.infer<Schema> {
    return this.once(file, () => {
      const values = this.textsOf(file).map((text) => parseJson(file, text));
      return validate(file, values.reduce(mergePatch), schema);
    });
  }

  private once<Value>(file: string, read: () => Value): Value {
    return keptIn(this.checked, file, read) as Value;
  }

  private textsOf(file: string): string[] {
    const texts = this.packs.flatMap((pack) => pack[file] ?? []);
    if (texts.length === 0) throw contentError(file, 'whole file', 'the file is missing');
    return texts;
  }
}
