import { useState } from 'preact/hooks';
import type { Reward as Spoils } from '../../entities/index.ts';
import { OFFER_KEYS } from '../../platform/input/index.ts';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { Thing } from '../codex/Thing.tsx';
import { useUi, useWatch } from '../context.ts';
import { rewardHeading } from '../descent/descentText.ts';
import { EchoOffer } from '../echo/EchoOffer.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Choices } from './Choices.tsx';

/** What the duel has already paid. */
function Paid({ reward: { gold, extraGold, relic, potion, isPotionLost } }: { reward: Spoils }) {
  const { t } = useUi();
  return (
    <ul class="spoils">
      {gold > 0 && (
        <li class="reward-gold">
          <Icon name="gold" />
          {extraGold > 0 ? t('reward.eliteGold', { gold: gold - extraGold, extraGold }) : t('reward.gold', { gold })}
        </li>
      )}
      {isPotionLost && <li>{t('reward.potionLost')}</li>}
      {[relic, potion].map(
        (id) =>
          id && (
            <li key={id}>
              <Thing id={id} />
            </li>
          ),
      )}
    </ul>
  );
}

export function Reward() {
  const ui = useUi();
  const { t, game } = ui;
  const reward = useWatch(({ world }) => world.run?.reward);
  // The echo is taken as the prize closes, so that the player may think again until then.
  const [takesEcho, setTakesEcho] = useState(false);
  if (!reward) return null;

  function choose(index: number | null): void {
    if (takesEcho) game.send({ type: 'takeEcho' });
    game.send({ type: 'chooseReward', index });
  }

  function toggleEcho(): void {
    ui.audio.playUi('press');
    ui.focus.noteChange();
    setTakesEcho(!takesEcho);
  }

  const cards = reward.cards.map((id) => ({ id, level: 1 }));
  return (
    <Choices
      heading={rewardHeading(ui, game)}
      above={<Paid reward={reward} />}
      prompt={t(reward.cards.some((id) => game.content.familiars.has(id)) ? 'binding.prompt' : 'reward.prompt')}
      size="enlarged"
      choices={cards.map((card) => ({ card: <DeckCard card={card} isRoomy />, ...describeCard(ui, card) }))}
      onChoose={choose}
      beside={reward.echo && <EchoOffer cards={reward.echo} isTaken={takesEcho} onToggle={toggleEcho} />}
      shortcuts={reward.echo ? { [OFFER_KEYS.echo]: toggleEcho } : {}}
      actions={[{ code: OFFER_KEYS.skip, icon: 'skip', name: t('reward.skip'), onPress: () => choose(null) }]}
    />
  );
}
