import { homeOf } from '../../app/seeds.ts';
import { currentHero } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { heroCalling, heroName } from '../heroes/heroText.ts';
import { Button } from '../parts/Button.tsx';

export type TitleChoice = 'heroes' | 'daily' | 'journal' | 'settings';

/** Play takes a new player or a guest straight to a fight, and one who has a hero to the village. */
export function TitleMenu({ onOpen }: { onOpen(choice: TitleChoice): void }) {
  const ui = useUi();
  const { t, game, startRun } = ui;
  const { guest } = game.world.home;
  const hero = guest ? undefined : currentHero(game.world);
  const enterVillage = (): void => game.send({ type: 'enterVillage' });
  return (
    <>
      <Button tone="primary" onPress={hero ? enterVillage : startRun}>
        {t('title.play')}
      </Button>
      {hero && (
        <p class="title-hero">
          <bdi>{heroName(ui, hero)}</bdi> {heroCalling(ui, hero)}
        </p>
      )}
      <div class="row">
        {!guest && !hero && <Button onPress={enterVillage}>{t('village.name')}</Button>}
        {!guest && <Button onPress={() => onOpen('heroes')}>{t('roster.heading')}</Button>}
        {guest && <Button onPress={() => location.assign(homeOf(location.href))}>{t('journal.ownGame')}</Button>}
        <Button onPress={() => onOpen('settings')}>{t('settings.heading')}</Button>
      </div>
      <div class="row title-pages">
        <Button onPress={() => onOpen('daily')}>{t('daily.name')}</Button>
        <Button onPress={() => onOpen('journal')}>{t('journal.name')}</Button>
      </div>
    </>
  );
}
