import { type ContentFiles, checkedKeysOf, contentError, parseJson } from '../content/index.ts';
import { LIMITS } from './limits.ts';

/** The way to where a pack is switched off. A pack may translate these, but not reword the game's own. */
const WAY_OUT = /^(settings|mods|modsTab|modded|saves\.modsFailed)(\.|$)/;

function checkLines(file: string, place: string, value: unknown, isGamesOwn: boolean): void {
  if (isGamesOwn && (WAY_OUT.test(place) || (place === 'saves' && value === null))) {
    throw contentError(file, place, 'a pack may not change the words that lead to Settings → Mods');
  }
  if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value))
      checkLines(file, place ? `${place}.${key}` : key, inner, isGamesOwn);
  } else if (typeof value === 'string') {
    // i18next would put the named line in its place, and so on without end.
    if (/\$t[(]/.test(value)) throw contentError(file, place, 'a line may not include another with $t');
    if (value.length <= LIMITS.lineCharacters) return;
    throw contentError(file, place, `this line is longer than the limit of ${LIMITS.lineCharacters} characters`);
  }
}

/** What the game's own files are trusted not to do. `own` are those files. */
export function checkWords(files: ContentFiles, own: ContentFiles): void {
  for (const [file, text] of Object.entries(files).filter(([name]) => name.endsWith('.json'))) {
    // Every table of ids would seem to hold one of these already.
    const taken = checkedKeysOf(file, text).find((key) => key in Object.prototype);
    if (taken) throw contentError(file, taken, 'JavaScript keeps this word for itself: choose another');
    const language = /^strings\/[^/]+\//.exec(file)?.[0];
    if (language)
      checkLines(
        file,
        '',
        parseJson(file, text),
        Object.keys(own).some((each) => each.startsWith(language)),
      );
  }
}
