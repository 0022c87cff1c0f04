import type { OfferChoice } from '../../entities/index.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { BuildCard, buildCardTips } from '../cards/BuildCard.tsx';
import { Card } from '../cards/Card.tsx';
import { Marked } from '../cards/Marked.tsx';
import { type Ui, useUi, useWatch } from '../context.ts';
import { type Choice, Choices } from './Choices.tsx';

function present(ui: Ui, choice: OfferChoice): Choice {
  if (choice.kind !== 'bounty') {
    return {
      card: <BuildCard card={choice} offered />,
      tips: buildCardTips(ui, choice),
    };
  }
  const count = choice.id === 'mend' ? choice.amount / QUARTERS_PER_HEART : choice.amount;
  const card = (
    <Card name={ui.t(`card.${choice.id}`)} art={choice.id} tone="ochre">
      <span>
        <Marked text={ui.t(`bounty.${choice.id}`, { count })} />
      </span>
    </Card>
  );
  return { card, tips: [] };
}

export function Offer() {
  const ui = useUi();
  const { offer, spent } = useWatch(({ world: { run } }) => ({ offer: run?.offer ?? [], spent: run?.lantern.spent }));
  return (
    <Choices
      key={spent}
      heading={ui.t('offer.heading')}
      prompt={ui.t('offer.prompt')}
      size="two-faced"
      choices={offer.map((choice) => present(ui, choice))}
      onChoose={(index) => ui.game.send({ type: 'chooseOffer', index })}
    />
  );
}
