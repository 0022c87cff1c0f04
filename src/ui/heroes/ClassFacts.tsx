import type { Lineage } from '../../entities/index.ts';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { adjustmentOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { ItemIcon, itemName } from '../items/index.ts';
import { Icon } from '../parts/Icon.tsx';
import { ClassCards, Trait } from './Calling.tsx';
import { Signed } from './Signed.tsx';

export function ClassFacts({ lineage }: { lineage: Lineage }) {
  const ui = useUi();
  const { t } = ui;
  const { content } = ui.game;
  const { hero: calling } = content.classes.get(lineage.class);
  if (!calling) return null;
  const changes = adjustmentOf(content, lineage);
  const weapon = calling.equipment.mainHand;
  const name = t(`class.${lineage.class}`);
  return (
    <section class="scroll class-facts" aria-label={name}>
      <header>
        <h3>{name}</h3>
        <p>{t('creation.hitDie', { sides: calling.hitDie })}</p>
      </header>
      <ul class="adjustments" aria-label={t('creation.adjustments')}>
        {ATTRIBUTES.map((attribute) => (
          <li key={attribute}>
            {t(`sheet.attribute.${attribute}.short`)} <Signed value={changes[attribute]} />
          </li>
        ))}
      </ul>
      <ul class="starts-with" aria-label={t('creation.startsWith')}>
        {weapon && (
          <li>
            <ItemIcon item={weapon.item} /> {itemName(ui, weapon)}
          </li>
        )}
        <li>
          <Icon name={calling.startingActive} /> {t(`card.${calling.startingActive}`)}
        </li>
      </ul>
      <Trait of={lineage.class} />
      <ClassCards of={lineage.class} />
    </section>
  );
}
