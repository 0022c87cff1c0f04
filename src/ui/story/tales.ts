import type { Language } from '../../platform/language.ts';

export interface Page {
  art: string;
  text: string;
}

const PAGES_TO_A_PICTURE = 2;

/** The lines `KEY.page1`, `KEY.page2` and so on, for as far as they go. */
function linesOf({ t, has }: Language, key: string): string[] {
  const lines: string[] = [];
  while (has(`${key}.page${lines.length + 1}`)) lines.push(t(`${key}.page${lines.length + 1}`));
  return lines;
}

export function openingPages(language: Language): Page[] {
  return linesOf(language, 'tale.opening').map((text) => ({ art: 'opening', text }));
}

export function endingPages(language: Language, ending: string): Page[] {
  return linesOf(language, `tale.ending.${ending}`).map((text, index) => ({
    art: `${ending}_${1 + Math.floor(index / PAGES_TO_A_PICTURE)}`,
    text,
  }));
}
