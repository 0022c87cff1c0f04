import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

const READING_MS = { first: 2600, letter: 50, syllable: 115 };

export function speakerName({ t }: Language, { bosses }: Content, speaker: string): string {
  return bosses.has(speaker) ? t(`monster.${speaker}`) : t(`person.${speaker}`);
}

export function lineText({ t }: Language, id: string): string {
  const [speaker, key] = id.split('.');
  return t(`line.${speaker}.${key}`);
}

/** How long a line stays. A letter of Korean, Japanese or Chinese says as much as two letters or more. */
export function readingMs(text: string): number {
  const syllables = text.match(/[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0;
  return READING_MS.first + syllables * READING_MS.syllable + (text.length - syllables) * READING_MS.letter;
}
