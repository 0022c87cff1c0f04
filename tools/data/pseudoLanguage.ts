import type { Strings } from '../../src/content/index.ts';

const GROWTH = 1 / 3;
const VOWELS = 'aeiouAEIOU';
/** All are in the game's own fonts, so widths are those of a real language. */
const ACCENTED = 'áéíóúÁÉÍÓÚ';

/** Vowels are drawn out, so words grow as well as lines. Placeholders and the game's name stay as they are. */
export function pseudoLine(line: string): string {
  const parts = line.split(/(\{\{.*?\}\}|Lanternfall)/);
  const words = parts.filter((_, index) => index % 2 === 0).join('');
  const vowels = [...words].filter((letter) => VOWELS.includes(letter)).length;
  const due = (passed: number): number => Math.round((words.length * GROWTH * passed) / vowels);
  let passed = 0;
  const drawOut = (vowel: string): string => {
    const accented = ACCENTED.charAt(VOWELS.indexOf(vowel));
    passed++;
    return accented + accented.toLowerCase().repeat(due(passed) - due(passed - 1));
  };
  return parts.map((part, index) => (index % 2 === 0 ? part.replace(/[aeiou]/gi, drawOut) : part)).join('');
}

export function pseudoTable(table: Strings): Strings {
  return Object.fromEntries(
    Object.entries(table).map(([key, value]) => [
      key,
      typeof value === 'string' ? pseudoLine(value) : pseudoTable(value),
    ]),
  );
}
