import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Choices } from './Choices.tsx';

export function Reward() {
  const ui = useUi();
  const { t, game } = ui;
  const reward = useWatch(({ world }) => world.run?.reward);
  if (!reward) return null;
  const choose = (index: number | null): void => game.send({ type: 'chooseReward', index });
  const cards = reward.cards.map((id) => ({ id, level: 1 }));
  const prompt = (
    <>
      <b class="reward-gold">
        <Icon name="gold" /> {t('reward.gold', { gold: reward.gold })}
      </b>
      {t('reward.prompt')}
    </>
  );
  return (
    <Choices
      heading={t('reward.heading')}
      prompt={prompt}
      size="enlarged"
      choices={cards.map((card) => ({ card: <DeckCard card={card} />, ...describeCard(ui, card) }))}
      onChoose={choose}
    >
      <Button onPress={() => choose(null)}>{t('reward.skip')}</Button>
    </Choices>
  );
}
