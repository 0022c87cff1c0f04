import './title.css';
import { useState } from 'preact/hooks';
import { currentHero } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi, useWatch } from '../context.ts';
import { useLayer } from '../focus/useLayer.ts';
import { Heroes } from '../heroes/Heroes.tsx';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Controls, FIGHT_CONTROLS } from './Controls.tsx';
import { TitleMenu } from './TitleMenu.tsx';

const LAYERS = ['sky', 'peaks', 'halls', 'mist'];
const CAST = ['hero', 'wisp', 'orange_mushroom', 'goblin', 'kobold'];

function Scenery() {
  const hero = currentHero(useUi().game.world);
  return (
    <div class="scenery" aria-hidden="true">
      {LAYERS.map((layer) => (
        <div key={layer} class={layer} style={{ backgroundImage: `url(${pictureUrl(`crypt/backdrop/${layer}`)})` }} />
      ))}
      <div class="glow" />
      <div class="ground" />
      {hero && <HeroPortrait hero={hero} />}
      {CAST.filter((actor) => !hero || actor !== 'hero').map((actor) => (
        <img key={actor} class={actor} src={pictureUrl(`portraits/${actor}`)} alt="" />
      ))}
    </div>
  );
}

export function Title() {
  const { t, problems } = useUi();
  const { bank } = useWatch(({ world: { home } }) => ({ bank: home.bank, heroId: home.heroId }));
  const [choosing, setChoosing] = useState(false);
  const ref = useLayer({});
  return (
    <>
      <div ref={ref} class="title">
        <Scenery />
        <div class="title-menu">
          <h1>{t('title.name')}</h1>
          <p class="tagline">{t('title.tagline')}</p>
          <TitleMenu onHeroes={() => setChoosing(true)} />
          {bank > 0 && (
            <p class="bank">
              <Icon name="coin" /> {t('title.bank', { credits: bank })}
            </p>
          )}
          <p class="turn-phone">{t('title.turnPhone')}</p>
          {problems.length > 0 && (
            <div class="problems" role="alert">
              {problems.map(({ reason, ...params }) => (
                <p key={params.name}>{t(`address.${reason}`, params)}</p>
              ))}
            </div>
          )}
        </div>
        <Controls actions={FIGHT_CONTROLS} />
      </div>
      {choosing && <Heroes onClose={() => setChoosing(false)} />}
    </>
  );
}
