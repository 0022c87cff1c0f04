import { Catalogue, type Content } from '../../content/index.ts';
import { hashData } from '../../rules/hash.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';

/** What changes no play. Anything else in the content counts as rules. */
const NOT_RULES: ReadonlySet<string> = new Set<keyof Content>([
  'memo',
  'packs',
  'scenarios',
  'actorLooks',
  'cardLooks',
  'statusLooks',
  'intentLooks',
  'scenery',
  'messages',
  'feedback',
  'sounds',
  'strings',
]);

/** A fingerprint of the format and of the content that decides play. A room that was recorded with another is from older rules. */
export function rulesHashOf(content: Content): string {
  return content.memo.recall('rules hash', () => {
    const parts = Object.entries(content).filter(([name]) => !NOT_RULES.has(name));
    const data = parts.map(([name, part]) => [name, part instanceof Catalogue ? part.entries() : part]);
    return hashData([FORMAT_VERSION, Object.fromEntries(data)]);
  });
}
