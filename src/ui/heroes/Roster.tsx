import './roster.css';
import type { Hero } from '../../entities/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { ConfirmButton } from '../parts/Confirm.tsx';
import { DialogButton } from '../parts/Dialog.tsx';
import { Creation } from './Creation.tsx';
import { HeroPortrait } from './HeroPortrait.tsx';
import { heroCalling, heroName } from './heroText.ts';

function Entry({ hero, chosen }: { hero: Hero; chosen: boolean }) {
  const ui = useUi();
  const { t, game } = ui;
  const name = heroName(ui, hero);
  const choose = (): void => game.send({ type: 'selectHero', id: hero.id });
  return (
    <li>
      <Pressable class="box roster-hero" aria-pressed={chosen} first={chosen} onPress={choose}>
        <HeroPortrait hero={hero} />
        <span>
          <bdi class="one-line hero-name">{name}</bdi> {heroCalling(ui, hero)}
        </span>
        <b>{chosen ? t('roster.chosen') : t('roster.choose')}</b>
      </Pressable>
      <ConfirmButton
        name={t('roster.retireNamed', { name })}
        question={t('roster.retireQuestion')}
        consequence={t('roster.retireCost', { name })}
        onConfirm={() => game.send({ type: 'retireHero', id: hero.id })}
      >
        {t('roster.retire')}
      </ConfirmButton>
    </li>
  );
}

/** Without `onCreated`, making a hero leads back here. */
export function Roster({ onCreated }: { onCreated?(): void }) {
  const { t, game } = useUi();
  const { heroId, bank } = useWatch(({ world: { home } }) => ({
    heroId: home.heroId,
    bank: home.bank,
    count: home.heroes.length,
  }));
  const { heroes } = game.world.home;
  return (
    <div class="column roster">
      <ul class="scroll" aria-label={t('roster.heading')}>
        {heroes.map((hero) => (
          <Entry key={hero.id} hero={hero} chosen={hero.id === heroId} />
        ))}
        {heroes.length === 0 && <li class="note">{t('roster.empty')}</li>}
      </ul>
      <div class="row list-foot">
        <p class="note">{t('roster.bank', { credits: bank })}</p>
        <DialogButton tone="primary" opens={(close) => <Creation onCreated={onCreated ?? close} onCancel={close} />}>
          {t('creation.heading')}
        </DialogButton>
      </div>
    </div>
  );
}
