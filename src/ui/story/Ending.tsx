import credits from 'virtual:credits';
import { currentHero } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { Book } from './Book.tsx';
import { endingPages } from './tales.ts';

const FONT = /^@fontsource[^/]*\//;

function Cast({ heading, ids, group }: { heading: string; ids: readonly string[]; group: 'person' | 'monster' }) {
  const { t } = useUi();
  return (
    <>
      <h3>{heading}</h3>
      <ul class="story-cast">
        {ids.map((id) => (
          <li key={id}>
            <img src={pictureUrl(`portraits/${id}`)} alt="" />
            {t(`${group}.${id}`)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Works({ heading, areFonts }: { heading: string; areFonts: boolean }) {
  // The first is the game itself.
  const works = credits.slice(1).filter(({ name }) => FONT.test(name) === areFonts);
  return (
    <>
      <h3>{heading}</h3>
      <p lang="en" translate={false}>
        {works.map(({ name }) => name.replace(FONT, '')).join(' · ')}
      </p>
    </>
  );
}

function Credits() {
  const { t, game } = useUi();
  const { acts, lords, village } = game.content;
  const hero = currentHero(game.world);
  const judges = acts.all().flatMap(({ closed, bosses }) => (closed ? bosses : []));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard.
    <section class="scroll story-credits" aria-label={t('tale.credits.name')} tabIndex={0}>
      <h2>{t('tale.credits.name')}</h2>
      <Cast heading={t('tale.credits.village')} ids={village.people.map(({ id }) => id)} group="person" />
      <Cast heading={t('tale.credits.lords')} ids={[...new Set([...lords.ids(), ...judges])]} group="monster" />
      {hero && (
        <>
          <h3>{t('tale.credits.guest')}</h3>
          <p class="story-guest">
            <HeroPortrait hero={hero} />
            {hero.name}
          </p>
        </>
      )}
      <Works heading={t('tale.credits.libraries')} areFonts={false} />
      <Works heading={t('tale.credits.fonts')} areFonts />
      <p>{t('tale.credits.thanks')}</p>
    </section>
  );
}

export function Ending({ ending, above, onClose }: { ending: string; above?: boolean; onClose(): void }) {
  const ui = useUi();
  const name = ui.t(`tale.ending.${ending}.name`);
  return <Book name={name} pages={endingPages(ui, ending)} afterword={<Credits />} above={above} onClose={onClose} />;
}
