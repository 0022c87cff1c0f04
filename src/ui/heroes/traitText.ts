import { type Content, TRAIT_PERKS } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

/** What a class's trait does, a sentence for each of its perks. Its name is `trait.CLASS` in the language table. */
export function traitText({ t }: Language, content: Content, classId: string): string {
  const trait = content.classes.get(classId).hero?.trait ?? {};
  return TRAIT_PERKS.flatMap((perk) => {
    const count = trait[perk];
    return count === undefined ? [] : t(`perk.${perk}`, { count, ...content.rules.hero.perks });
  }).join(' ');
}
