import { createRequire } from 'node:module';

const SLICE = /(?<font>noto-\w+-kr)-(?<number>\d+)-wght-normal[^/]*\.woff2$/;

function rangesOf(font: string, number: string): string[] {
  const slices: Record<string, string> = createRequire(import.meta.url)(`@fontsource-variable/${font}/unicode.json`);
  return slices[`[${number}]`]?.split(',') ?? [];
}

/** Returns a test for a built file: whether it is a slice of a Korean font that holds none of the text's characters. */
export function unusedSliceFor(text: string): (file: string) => boolean {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  function isUsed(range: string): boolean {
    const [first = 0, last = first] = range
      .replace('U+', '')
      .split('-')
      .map((end) => Number.parseInt(end, 16));
    return codes.some((code) => code >= first && code <= last);
  }
  return (file) => {
    const { font, number } = SLICE.exec(file)?.groups ?? {};
    return font !== undefined && number !== undefined && !rangesOf(font, number).some(isUsed);
  };
}
