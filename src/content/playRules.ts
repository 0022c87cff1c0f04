import { Catalogue } from './catalogue.ts';
import type { Content } from './content.ts';

/** What changes no play. Anything else in the content counts as rules. */
const NOT_RULES: ReadonlySet<string> = new Set<keyof Content>([
  'memo',
  'packs',
  'playPacks',
  'scenarios',
  'actorLooks',
  'roomLooks',
  'cardLooks',
  'shotLooks',
  'statusLooks',
  'intentLooks',
  'scenery',
  'lines',
  'messages',
  'feedback',
  'sounds',
  'strings',
]);

/** The content that decides play, as plain data. */
export function playRulesOf(content: Content): Record<string, unknown> {
  const parts = Object.entries(content).filter(([name]) => !NOT_RULES.has(name));
  return Object.fromEntries(parts.map(([name, part]) => [name, part instanceof Catalogue ? part.entries() : part]));
}
