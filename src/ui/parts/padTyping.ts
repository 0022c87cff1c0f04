import { assemble, removeLastCharacter } from 'es-hangul';

const LATIN = "abcdefghijklmnopqrstuvwxyz-_.'1234567890";
const HANGUL_END = /[ㄱ-ㅣ가-힣]$/;
/** A vowel that stands alone takes nothing more. */
const OPEN_END = /[ㄱ-ㅎ가-힣]$/;

/** Each has as many letters, so that the focus stays where it is when the page turns. */
export const PAGES = [
  { name: 'abc', letters: LATIN },
  { name: 'ABC', letters: LATIN.toUpperCase() },
  { name: '한글', letters: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㄲㄸㅃㅆㅉ-ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅒㅔㅖㅘㅙㅚㅝㅟㅢ' },
] as const;

/** Korean letters join into syllables, as an input method joins them. */
export function typed(text: string, letter: string): string {
  if (!HANGUL_END.test(letter) || !OPEN_END.test(text)) return text + letter;
  return text.replace(OPEN_END, (last) => assemble([last, letter]));
}

/** Of a Korean syllable, only its last letter. */
export function erased(text: string): string {
  return /[가-힣]$/.test(text) ? text.replace(OPEN_END, removeLastCharacter) : [...text].slice(0, -1).join('');
}
