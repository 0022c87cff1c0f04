import './pages.css';
import type { Hero } from '../../entities/index.ts';
import { ATTRIBUTES, modifier } from '../../rules/attributes.ts';
import { heroOf, levelBand } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { ClassCards, Trait } from '../heroes/Calling.tsx';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { heroCalling, heroName } from '../heroes/heroText.ts';
import { heroStatesOf, heroStateTip } from './heroStates.ts';
import { Readable } from './Readable.tsx';
import { accountsOf, attributeText } from './sheetText.ts';
import { Terms } from './Terms.tsx';

function Identity({ hero }: { hero: Hero }) {
  const ui = useUi();
  const { t, game } = ui;
  const { from, to } = levelBand(game);
  const xp = t('sheet.xp', { xp: hero.xp, needed: to, next: hero.level + 1 });
  return (
    <Readable class="identity">
      <HeroPortrait hero={hero} />
      <div>
        <header>
          <h3 class="one-line">{heroName(ui, hero)}</h3>
          {heroCalling(ui, hero)}
        </header>
        <Trait of={hero.class} />
        <ClassCards of={hero.class} />
        <div class="xp">
          <progress aria-label={xp} value={hero.xp - from} max={to - from} />
          {xp}
        </div>
      </div>
    </Readable>
  );
}

export function Sheet() {
  const ui = useUi();
  const { t, game } = ui;
  const hero = useWatch(heroOf);
  const tips = heroStatesOf(game).map((state) => heroStateTip(ui, game.content, state));
  return (
    <ul class="page sheet">
      <Identity hero={hero} />
      {ATTRIBUTES.map((id) => (
        <Readable key={id} class="attribute" name={t(`sheet.attribute.${id}.name`)}>
          <header>
            <b>{hero.attributes[id]}</b>
            {t('sheet.modified', { attribute: t(`sheet.attribute.${id}.short`), value: modifier(hero.attributes[id]) })}
          </header>
          <p>{attributeText(ui, game.content, id, hero.attributes[id])}</p>
        </Readable>
      ))}
      {accountsOf(ui, game).map(({ name, value, terms, note }, index) => (
        <Readable key={index} class="account" name={name}>
          <header>
            <h3>{name}</h3>
            <b>{value}</b>
          </header>
          <Terms terms={terms} />
          <p>{note}</p>
        </Readable>
      ))}
      {tips.map(({ title, text }, index) => (
        <Readable key={index} class="account">
          <h3>{title}</h3>
          <p>{text}</p>
        </Readable>
      ))}
    </ul>
  );
}
