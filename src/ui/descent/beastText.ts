import { allAttacksOf, type Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

export function rankOf({ regions, bosses }: Content, id: string): 'boss' | 'elite' | null {
  if (bosses.has(id)) return 'boss';
  return regions.all().some(({ elites }) => elites.flat().includes(id)) ? 'elite' : null;
}

/** What its blows take. Some attacks have a weight of their own, so a monster with several may have a range. */
export function harmText({ t }: Language, content: Content, id: string): string {
  const { quarters, damageRoll } = content.monsters.get(id);
  if (!quarters) return t('bestiary.spirit', { dice: damageRoll });
  const weights = allAttacksOf(content, id).map((attack) => content.attacks.get(attack).quarters ?? quarters);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  return least === most ? t('bestiary.quarters', { count: most }) : t('bestiary.quarterRange', { least, most });
}
