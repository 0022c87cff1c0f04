import { type ContentFiles, readJson, type Strings, stringsSchema } from '../content/index.ts';

/** A plural form, or the wording for one number. */
export const FORM = /_(zero|one|two|few|many|other|\d+)$/;
export const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;

/** A line's text by the ending of each of its forms, such as `_other`. Most have one form, with no ending. */
export type Forms = Record<string, string>;

/** Each line of a language by its key, such as `title.play`. A later pack's form wins. */
export function linesOf(tables: readonly Strings[]): Map<string, Forms> {
  const lines = new Map<string, Forms>();
  function walk(table: Strings, prefix: string): void {
    for (const [name, value] of Object.entries(table)) {
      const key = prefix + name.replace(FORM, '');
      if (typeof value === 'string') lines.set(key, { ...lines.get(key), [FORM.exec(name)?.[0] ?? '']: value });
      else if (value) walk(value, `${prefix}${name}.`);
    }
  }
  for (const table of tables) walk(table, '');
  return lines;
}

export function isTableOf(code: string, file: string): boolean {
  return file.startsWith(`strings/${code}/`) && file.endsWith('.json');
}

/** A pack's tables of one language, by file. Throws a `ContentError`. */
export function tablesOf(files: ContentFiles, code: string): [string, Strings][] {
  return Object.entries(files).flatMap(([file, text]): [string, Strings][] =>
    isTableOf(code, file) ? [[file, readJson(file, text, stringsSchema)]] : [],
  );
}
