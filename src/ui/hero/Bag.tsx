import './bag.css';
import './pages.css';
import { SLOTS } from '../../content/index.ts';
import { heroStats } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { ItemIcon, isUpgrade, itemName } from '../items/index.ts';
import { damageText } from '../items/itemText.ts';
import { Icon } from '../parts/Icon.tsx';
import { useGradually } from '../parts/useGradually.ts';
import { BagCell } from './BagCell.tsx';
import { BagDetails } from './BagDetails.tsx';
import { Habits } from './Habits.tsx';
import { Terms } from './Terms.tsx';
import { type BagState, useBag } from './useBag.ts';

const CELLS_AT_ONCE = 40;

function Worn({ bag }: { bag: BagState }) {
  const ui = useUi();
  const { t } = ui;
  const { guard, attackBonus, damageRolls, damageBonus } = heroStats(ui.game);
  const figures = {
    guard: t('common.amount', { amount: guard }),
    attackBonus: t('gear.signed', { value: attackBonus }),
    damage: damageText(ui, damageRolls, damageBonus),
  };
  return (
    <section class="column bag-worn" aria-label={t('bag.worn')}>
      <div class="bag-figure">
        <HeroPortrait hero={bag.hero} />
      </div>
      <div class="bag-cells">
        {SLOTS.map((slot) => {
          const gear = bag.hero.equipment[slot];
          const name = t('bag.slot', {
            slot: t(`gear.slot.${slot}`),
            item: gear ? itemName(ui, gear) : t('bag.nothing'),
          });
          return (
            <BagCell key={slot} bag={bag} spot={{ slot }} name={name}>
              {gear ? <ItemIcon {...gear} /> : <Icon name={`slot_${slot}`} />}
            </BagCell>
          );
        })}
      </div>
      <Terms terms={Object.entries(figures).map(([stat, value]) => ({ name: t(`gear.stat.${stat}`), value }))} />
    </section>
  );
}

function Carried({ bag }: { bag: BagState }) {
  const ui = useUi();
  const { t } = ui;
  const cells = bag.hero.bag.map((stack) => {
    const item = itemName(ui, stack);
    const name = stack.count > 1 ? t('bag.stack', { item, amount: stack.count }) : item;
    return { stack, name: stack.item === bag.hero.ammo ? t('bag.chosenStack', { stack: name }) : name };
  });
  // The empty cell at the end keeps the focus when the last stack is used up.
  const shown = useGradually([...cells, { stack: null, name: t('bag.room') }], CELLS_AT_ONCE);
  return (
    <section class="bag-stacks" aria-label={t('bag.carried')}>
      <div class="bag-cells">
        {shown.map(({ stack, name }, index) => (
          <BagCell key={index} bag={bag} spot={{ index }} name={name}>
            {stack && <ItemIcon {...stack} />}
            {stack?.item === bag.hero.ammo && <span class="bag-chosen" />}
            {stack && isUpgrade(ui, ui.game, stack) && <b class="bag-better">{t('gear.verdict.better.mark')}</b>}
          </BagCell>
        ))}
      </div>
    </section>
  );
}

export function Bag({ wasAskedFor }: { wasAskedFor: boolean }) {
  const { t } = useUi();
  const bag = useBag(wasAskedFor);
  return (
    <div class="bag">
      <Worn bag={bag} />
      <div class="column">
        <h3 class="caption">{t('bag.carried')}</h3>
        <Carried bag={bag} />
        <h3 class="caption">{t('bag.habits')}</h3>
        <Habits bag={bag} />
      </div>
      <BagDetails bag={bag} />
    </div>
  );
}
