import { homeOf } from '../../app/seeds.ts';
import { currentHero } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { Heroes } from '../heroes/Heroes.tsx';
import { heroCalling, heroName } from '../heroes/heroText.ts';
import { Daily } from '../journal/Daily.tsx';
import { Journal } from '../journal/Journal.tsx';
import { TitlePage } from '../journal/TitlePage.tsx';
import { Button } from '../parts/Button.tsx';
import { DialogButton } from '../parts/Dialog.tsx';
import { SettingsDialog } from '../settings/SettingsDialog.tsx';

/** Play takes a new player or a guest straight to a fight, and one who has a hero to the village. */
export function TitleMenu() {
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
          <bdi class="one-line hero-name">{heroName(ui, hero)}</bdi> {heroCalling(ui, hero)}
        </p>
      )}
      <div class="row">
        {!guest && !hero && <Button onPress={enterVillage}>{t('village.name')}</Button>}
        {!guest && <DialogButton opens={(close) => <Heroes onClose={close} />}>{t('roster.heading')}</DialogButton>}
        {guest && <Button onPress={() => location.assign(homeOf(location.href))}>{t('journal.ownGame')}</Button>}
        <DialogButton opens={(close) => <SettingsDialog onClose={close} />}>{t('settings.heading')}</DialogButton>
      </div>
      <div class="row title-pages">
        <TitlePage name={t('daily.name')} page={Daily} />
        <TitlePage name={t('journal.name')} page={Journal} />
      </div>
    </>
  );
}
