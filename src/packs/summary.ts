import { Catalogue, type Content } from '../content/index.ts';
import type { Pack } from './pack.ts';

/** How many things of one kind a pack brings. `kind` is a table of the content, `drawings`, `sounds` or `languages`. */
export interface Brought {
  kind: string;
  added: number;
  replaced: number;
}

function languagesIn({ strings }: Content): Set<string> {
  return new Set(strings.ids().map((table) => table.replace(/\/.*/, '')));
}

/** Found by comparing, so a new kind of content is counted with no word here. */
export function broughtBy({ drawings, recordings }: Pack, before: Content, after: Content): Brought[] {
  const earlier: Record<string, unknown> = before;
  const differs = (was: unknown, now: unknown): boolean => JSON.stringify(was) !== JSON.stringify(now);
  const tables = Object.entries(after).flatMap(([kind, table]): Brought[] => {
    const was = earlier[kind];
    if (kind === 'strings' || !(table instanceof Catalogue && was instanceof Catalogue)) return [];
    const ids = table.ids();
    const replaced = ids.filter((id) => was.has(id) && differs(was.get(id), table.get(id))).length;
    return [{ kind, added: ids.filter((id) => !was.has(id)).length, replaced }];
  });
  const rulesBefore: Record<string, unknown> = before.rules;
  return [
    ...tables,
    {
      kind: 'rules',
      added: 0,
      replaced: Object.entries(after.rules).filter(([name, now]) => differs(rulesBefore[name], now)).length,
    },
    { kind: 'drawings', added: Object.keys(drawings).length, replaced: 0 },
    { kind: 'sounds', added: recordings.length, replaced: 0 },
    { kind: 'languages', added: languagesIn(after).size - languagesIn(before).size, replaced: 0 },
  ].filter(({ added, replaced }) => added + replaced > 0);
}
