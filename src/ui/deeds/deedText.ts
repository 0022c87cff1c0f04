import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import type { DeedProgress } from '../../systems/queries/index.ts';
import { nameOf } from '../codex/things.ts';

export function taskText({ t }: Language, { id, goal }: DeedProgress): string {
  return t(`deed.${id}.task`, { goal });
}

export function openedName(language: Language, content: Content, opens: string): string {
  return content.regions.has(opens) ? language.t(`region.${opens}`) : nameOf(language, content, opens);
}
