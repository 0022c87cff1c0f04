import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

export function rankOf({ regions, bosses }: Content, id: string): 'boss' | 'elite' | null {
  if (bosses.has(id)) return 'boss';
  return regions.all().some(({ elites }) => elites.flat().includes(id)) ? 'elite' : null;
}

/** What its blows take. Some attacks have a weight of their own, so a monster with several may have a range. */
export function harmText({ t }: Language, { attacks, bosses, monsters }: Content, id: string): string {
  const { attacks: usual, quarters, damageRoll } = monsters.get(id);
  if (!quarters) return t('bestiary.spirit', { dice: damageRoll });
  const boss = bosses.has(id) ? bosses.get(id) : null;
  const patterns = boss ? [...usual, ...boss.enraged.patterns, boss.extraPattern] : usual;
  const weights = patterns.map((pattern) => attacks.get(pattern).quarters ?? quarters);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  return least === most ? t('bestiary.quarters', { count: most }) : t('bestiary.quarterRange', { least, most });
}
