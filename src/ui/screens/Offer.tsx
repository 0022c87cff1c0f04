import './offer.css';
import type { OfferChoice } from '../../entities/index.ts';
import { OFFER_KEYS } from '../../platform/input/index.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { rerollsOf } from '../../systems/queries/index.ts';
import { BuildCard, buildCardTips } from '../cards/BuildCard.tsx';
import { Card } from '../cards/Card.tsx';
import { Marked } from '../cards/Marked.tsx';
import { type Ui, useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { useHeard } from '../village/useHeard.ts';
import { Shortfalls } from '../visits/Shortfalls.tsx';
import { type Choice, Choices } from './Choices.tsx';
import { Slots } from './Slots.tsx';

/** The held card that a swap gives up. */
function Replaced({ id }: { id: string }) {
  const { t, game } = useUi();
  const { actives = [], passives = [] } = game.world.run?.build ?? {};
  const level = [...actives, ...passives].find((held) => held.id === id)?.level ?? 1;
  return (
    <span class="swap">
      <Icon name="swap" />
      <Icon name={id} /> {t('swap.replaces', { card: t(`card.${id}`), level })}
    </span>
  );
}

function present(ui: Ui, choice: OfferChoice): Choice {
  if ('replaces' in choice && choice.replaces) {
    const { t } = ui;
    const tip = { title: t('swap.name'), text: t('swap.help', { card: t(`card.${choice.replaces}`) }) };
    return {
      card: <BuildCard card={choice} offered isNew note={<Replaced id={choice.replaces} />} />,
      tips: [tip, ...buildCardTips(ui, choice)],
    };
  }
  if (choice.kind !== 'bounty') {
    return {
      card: <BuildCard card={choice} offered />,
      tips: buildCardTips(ui, choice),
    };
  }
  const count = choice.id === 'mend' ? choice.amount / QUARTERS_PER_HEART : choice.amount;
  const card = (
    <Card name={ui.t(`card.${choice.id}`)} art={choice.id} tone="ochre">
      <span class="bounty">
        <Marked text={ui.t(`bounty.${choice.id}`, { count })} />
      </span>
      {choice.id === 'mend' && <Shortfalls effects={[{ kind: 'quarters', amount: choice.amount }]} />}
    </Card>
  );
  return { card, tips: [] };
}

export function Offer() {
  const ui = useUi();
  const { t, game } = ui;
  const { offer, spent } = useWatch(({ world: { run } }) => ({ offer: run?.offer ?? [], spent: run?.lantern.spent }));
  const rerolls = useWatch(rerollsOf);
  const answer = useHeard(['commandRefused', 'offerRerolled', 'offerChosen', 'offerSkipped'])?.event;
  const isAllBounties = offer.every(({ kind }) => kind === 'bounty');
  const refusal = answer?.type === 'commandRefused' && answer.command === 'rerollOffer' ? answer.reason : null;
  const prompt = isAllBounties ? t('offer.bounties') : t('offer.prompt');
  return (
    <Choices
      key={spent}
      heading={t('offer.heading')}
      prompt={refusal ? <b role="alert">{t(`refusal.${refusal}`)}</b> : prompt}
      size="two-faced"
      choices={offer.map((choice) => present(ui, choice))}
      onChoose={(index) => game.send({ type: 'chooseOffer', index })}
      beside={<Slots />}
      actions={[
        {
          code: OFFER_KEYS.reroll,
          icon: 'reroll',
          name: t('offer.reroll', { left: rerolls.left }),
          isSpent: rerolls.refusal !== null,
          onPress: () => game.send({ type: 'rerollOffer' }),
        },
        {
          code: OFFER_KEYS.skip,
          icon: 'gold',
          name: t('offer.skip', { gold: game.content.rules.growth.offer.skipGold }),
          onPress: () => game.send({ type: 'skipOffer' }),
        },
      ]}
    />
  );
}
