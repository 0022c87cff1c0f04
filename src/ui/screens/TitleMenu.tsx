import { currentHero } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { heroCalling, heroName } from '../heroes/heroText.ts';
import { Button } from '../parts/Button.tsx';

/** Play takes a new player or a guest straight to a fight, and one who has a hero to the village. */
export function TitleMenu({ onHeroes }: { onHeroes(): void }) {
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
      {!guest && (
        <div class="row">
          {hero ? (
            <p class="title-hero">
              <bdi>{heroName(ui, hero)}</bdi> {heroCalling(ui, hero)}
            </p>
          ) : (
            <Button onPress={enterVillage}>{t('village.name')}</Button>
          )}
          <Button onPress={onHeroes}>{t('roster.heading')}</Button>
        </div>
      )}
    </>
  );
}
