import './build.css';
import { BuildCard, buildCardTips, cardsOf } from '../cards/BuildCard.tsx';
import { CardButton } from '../cards/CardButton.tsx';
import { useUi } from '../context.ts';
import { HeldEcho } from '../echo/EchoPage.tsx';
import { Potions } from './Potions.tsx';
import { Relics } from './Relics.tsx';
import { Slots } from './Slots.tsx';

/** All that the run has gathered but its deck. */
export function Build() {
  const ui = useUi();
  const { content, world } = ui.game;
  if (!world.run) return null;
  return (
    <div class="page build">
      <HeldEcho />
      <Potions />
      <Relics />
      <header>
        <h3>{ui.t('build.cards')}</h3>
        <Slots />
      </header>
      <div class="card-list two-faced">
        {cardsOf(content, world.run.build).map((card) => (
          <CardButton key={card.id} tips={buildCardTips(ui, card)}>
            <BuildCard card={card} />
          </CardButton>
        ))}
      </div>
    </div>
  );
}
