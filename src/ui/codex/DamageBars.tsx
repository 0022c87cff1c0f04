import './damage.css';
import { type Content, WEAPON } from '../../content/index.ts';
import type { DamageTally, Hero } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { Readable } from '../hero/Readable.tsx';
import { Icon } from '../parts/Icon.tsx';
import { damageRows, MODES } from './damage.ts';
import { ThingPicture } from './Thing.tsx';
import { nameOf } from './things.ts';

/** An event's blessing deals damage too, and has no picture. */
function isThing({ cards, actives, passives, relics, potions, classes, gear }: Content, source: string): boolean {
  return source === WEAPON || [cards, actives, passives, relics, potions, classes, gear].some((all) => all.has(source));
}

/** The damage of each card, back to back: in fights to the left and in duels to the right. */
export function DamageBars({ tally, hero }: { tally: DamageTally; hero?: Hero }) {
  const ui = useUi();
  const { t, game } = ui;
  const otherName = (source: string): string => (source === 'trait' ? t('damage.trait') : t('damage.other'));
  return (
    <section class="damage-bars" aria-label={t('damage.heading')}>
      <header>
        <span class="fight">{t('damage.fight')}</span>
        <h3>{t('damage.heading')}</h3>
        <span class="duel">{t('damage.duel')}</span>
      </header>
      <ul class="scroll">
        {damageRows(tally).map(({ source, shares, ...dealt }) => {
          const hasPicture = isThing(game.content, source);
          const name = hasPicture ? nameOf(ui, game.content, source) : otherName(source);
          return (
            <Readable key={source} name={t('damage.row', { name, ...dealt })}>
              <span class="damage-source">
                {hasPicture ? <ThingPicture id={source} hero={hero} /> : <Icon name="sheet" />} {name}
              </span>
              {MODES.map((mode) => (
                <b key={mode} class={mode} style={{ '--share': shares[mode] }}>
                  {dealt[mode] > 0 && t('common.amount', { amount: dealt[mode] })}
                </b>
              ))}
            </Readable>
          );
        })}
      </ul>
    </section>
  );
}
