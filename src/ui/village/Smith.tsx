import './smith.css';
import { useState } from 'preact/hooks';
import { SLOTS, type Slot } from '../../content/index.ts';
import type { Gear } from '../../entities/index.ts';
import { type EnchantQuote, enchantQuote, heroOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { ItemIcon, itemName, parryText } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { Counter } from './Counter.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';
import { useHeard } from './useHeard.ts';

interface Piece {
  slot: Slot;
  gear: Gear;
  quote: EnchantQuote;
}

function Anvil({ slot, gear, quote: { step, chance } }: Piece) {
  const ui = useUi();
  const { t } = ui;
  const tried = useHeard(['enchantTried']);
  const outcome = tried && (tried.event.success ? 'success' : 'failure');
  return (
    <section class="anvil" aria-label={itemName(ui, gear)}>
      <div key={tried?.count} class={`anvil-piece ${outcome ?? ''}`}>
        <ItemIcon item={gear.item} />
        {outcome && <b>{t(`smith.outcome.${outcome}`)}</b>}
      </div>
      <h3>{itemName(ui, gear)}</h3>
      <p class="anvil-step">{t('smith.step', { from: gear.enchant, step })}</p>
      <p class="anvil-odds" style={{ '--chance': chance }}>
        {t('smith.odds', { chance })}
      </p>
      <p class="note">
        {slot === 'mainHand' ? t('smith.gain.weapon') : t('smith.gain.armor')}{' '}
        {chance < 1 ? t('smith.risk') : t('smith.certain')}
      </p>
      {slot !== 'mainHand' && <p class="note">{parryText(ui, ui.game, 1)}</p>}
    </section>
  );
}

export function Smith({ onLeave }: MenuProps) {
  const { t, game } = useUi();
  const [chosen, setChosen] = useState(0);
  const pieces = useWatch((seen) =>
    SLOTS.flatMap((slot): Piece[] => {
      const [gear, quote] = [heroOf(seen).equipment[slot], enchantQuote(seen, slot)];
      return gear && quote ? [{ slot, gear, quote }] : [];
    }),
  );
  const piece = pieces[chosen];
  return (
    <ServiceMenu service="smith" onLeave={onLeave}>
      {piece ? (
        <Counter
          name={t('smith.pieces')}
          wares={pieces.map(({ gear, quote }) => ({
            gear,
            remarks: t('smith.next', { ...quote }),
            price: <Credits amount={quote.credits} owed />,
          }))}
          chosen={chosen}
          onChoose={setChosen}
          details={<Anvil key={piece.slot} {...piece} />}
        >
          <Button tone="primary" quiet onPress={() => game.send({ type: 'enchant', slot: piece.slot })}>
            {t('smith.enchant')} <Credits amount={piece.quote.credits} owed />
          </Button>
        </Counter>
      ) : (
        <p class="note nothing">{t('smith.nothing')}</p>
      )}
    </ServiceMenu>
  );
}
