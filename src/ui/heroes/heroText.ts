import type { Hero } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';

export function heroName({ t }: Language, { name }: Pick<Hero, 'name'>): string {
  return name || t('hero.readyMade');
}

/** As in "Level 3 Dwarf Monk". */
export function heroCalling({ t }: Language, hero: Pick<Hero, 'level' | 'race' | 'class'>): string {
  return t('roster.calling', { level: hero.level, race: t(`race.${hero.race}`), class: t(`class.${hero.class}`) });
}
