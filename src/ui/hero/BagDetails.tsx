import { PAD } from '../../platform/input/index.ts';
import { useUi } from '../context.ts';
import { ItemDetails } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { HabitDetails } from './Habits.tsx';
import { actionAt, type BagState, gearAt } from './useBag.ts';

function Described({ bag: { hero, spot } }: { bag: BagState }) {
  const { t, game } = useUi();
  if (spot && 'habit' in spot) return <HabitDetails hero={hero} habit={spot.habit} />;
  const gear = spot && gearAt(hero, spot);
  const slot = spot && 'slot' in spot ? spot.slot : null;
  if (!gear) return <p class="note">{slot ? t('bag.emptySlot', { slot: t(`gear.slot.${slot}`) }) : t('bag.hint')}</p>;
  const satiation = { satiation: hero.satiation, full: game.content.rules.hero.hunger.full };
  return (
    <ItemDetails gear={gear} worn={slot !== null}>
      {gear.item === hero.ammo && <p class="met">{t('bag.chosen')}</p>}
      {game.content.items.get(gear.item).satiation > 0 && <p>{t('bag.satiation', satiation)}</p>}
    </ItemDetails>
  );
}

export function BagDetails({ bag }: { bag: BagState }) {
  const { t, game } = useUi();
  const action = bag.spot && actionAt(game, bag.spot);
  return (
    <div class="column bag-details">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be open to the keyboard. */}
      <div class="bag-text" tabIndex={0}>
        <Described bag={bag} />
      </div>
      {bag.refusal && (
        <p class="bag-refusal" role="alert">
          {bag.refusal === 'notNow' && game.screen === 'duel' ? t('bag.inDuel') : t(`refusal.${bag.refusal}`)}
        </p>
      )}
      {action && (
        <Button tone="primary" onPress={bag.act}>
          {t(`bag.deed.${action.verb}`)} <KeyCap keys="Enter" pad={PAD.south} />
        </Button>
      )}
    </div>
  );
}
