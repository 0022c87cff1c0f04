import './title.css';
import { useUi, useWatch } from '../context.ts';
import { useLayer } from '../focus/useLayer.ts';
import { Icon } from '../parts/Icon.tsx';
import { Controls, FIGHT_CONTROLS } from './Controls.tsx';
import { TitleMenu } from './TitleMenu.tsx';

/** Only the words and buttons: the fight behind them is the canvas's. */
export function Title() {
  const { t, game, problems } = useUi();
  const { bank } = useWatch(({ world: { home } }) => ({ bank: home.bank, heroId: home.heroId }));
  // The hints bring the other controls as each is needed.
  const actions = game.world.home.hasDescended ? FIGHT_CONTROLS : ['move', 'jump'];
  const ref = useLayer({});
  return (
    <div ref={ref} class="title">
      <div class="title-menu">
        <div class="hanging-lantern" />
        <h1>{t('title.name')}</h1>
        <p class="tagline">{t('title.tagline')}</p>
        <TitleMenu />
        {bank > 0 && (
          <p class="bank">
            <Icon name="coin" /> {t('title.bank', { credits: bank })}
          </p>
        )}
        <p class="turn-phone">{t('title.turnPhone')}</p>
        {problems.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard.
          <div class="problems" role="alert" tabIndex={0}>
            {problems.map(({ reason, ...params }) => (
              <p key={params.name}>{t(`address.${reason}`, params)}</p>
            ))}
          </div>
        )}
      </div>
      <Controls actions={actions} />
    </div>
  );
}
