import './portrait.css';
import type { Hero, Lineage } from '../../entities/index.ts';
import { heroPortraitUrls } from '../../platform/art.ts';
import { useUi } from '../context.ts';

/** The whole figure, holding what it holds. It is as tall as the CSS variable `--figure`. */
export function HeroPortrait({ hero }: { hero: Lineage & Pick<Hero, 'equipment'> }) {
  const { mainHand, offHand } = hero.equipment;
  const { x, y } = useUi().game.content.races.find(hero.race)?.scale ?? { x: 1, y: 1 };
  return (
    <span class="hero-portrait" style={{ scale: `${x} ${y}` }}>
      {heroPortraitUrls({ ...hero, mainHand: mainHand?.item, offHand: offHand?.item }).map((url) => (
        <img key={url} src={url} alt="" />
      ))}
    </span>
  );
}
