import { heroOf, heroStats } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { StatList } from '../parts/StatList.tsx';

/** What a rest restores. */
export function Vitals() {
  const { t } = useUi();
  const stats = useWatch((game) => {
    const { spirit, mana, satiation } = heroOf(game);
    const { maxSpirit, maxMana } = heroStats(game);
    const share = (now: number, most: number): string => t('inn.share', { now, most });
    return [
      { name: t('gear.stat.maxSpirit'), icon: 'spirit', value: share(spirit, maxSpirit) },
      { name: t('gear.stat.maxMana'), icon: 'mana', value: share(mana, maxMana) },
      { name: t('inn.satiation'), icon: 'hungry', value: share(satiation, game.content.rules.hero.hunger.full) },
    ];
  });
  return <StatList stats={stats} />;
}
