import { boundOf, type Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

/** What lays a lord to rest. `need` is the number in its first condition. */
export function restText({ t }: Language, { lords }: Content, lord: string): string {
  return t(`tale.lord.${lord}.task`, { need: boundOf(lords.get(lord).rest[0]) });
}
