import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

/** What lays a lord to rest. `need` is the number in its first condition. */
export function restText({ t }: Language, { lords }: Content, lord: string): string {
  const [first] = lords.get(lord).rest;
  return t(`tale.lord.${lord}.task`, { need: first && !('is' in first) ? (first.atLeast ?? first.atMost ?? 0) : 0 });
}
