import type { Content } from '../../content/index.ts';

/** The entries that can bring another onto the screen: a summoner its minions, a card those that it adds. */
const LEADING_ON = ['monsters', 'enemies', 'bosses', 'attacks', 'awakenings', 'cards', 'familiars'] as const;

/** Adds every word in a value, key or text, and those of the entries that they name. So no field need be listed here. */
export function addMentions(content: Content, value: unknown, words: Set<string>): Set<string> {
  if (typeof value === 'string' && !words.has(value)) {
    words.add(value);
    for (const table of LEADING_ON) addMentions(content, content[table].find(value), words);
  } else if (Array.isArray(value)) {
    for (const inner of value) addMentions(content, inner, words);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      addMentions(content, key, words);
      addMentions(content, (value as Record<string, unknown>)[key], words);
    }
  }
  return words;
}
