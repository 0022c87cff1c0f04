import './relicChoice.css';
import { pictureUrl } from '../../platform/art.ts';
import { OFFER_KEYS } from '../../platform/input/index.ts';
import { boonLines, relicTips } from '../cards/boonText.ts';
import { joined } from '../cards/duelText.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi, useWatch } from '../context.ts';
import { type Choice, Choices } from './Choices.tsx';

function RelicCard({ id }: { id: string }) {
  const ui = useUi();
  const { t, game } = ui;
  const relic = game.content.relics.get(id);
  return (
    <span class="relic-card">
      <img src={pictureUrl(`relics/${id}`)} alt="" />
      <strong>{t(`relic.${id}`)}</strong>
      <span class="relic-gift">
        {boonLines(ui, relic).map(({ text }) => (
          <span key={text}>
            <Marked text={text} />
          </span>
        ))}
      </span>
      {relic.price && (
        <span class="relic-price">
          <em>{t('relics.price')}</em>
          <Marked text={joined(boonLines(ui, relic.price))} />
        </span>
      )}
    </span>
  );
}

/** After a boss: one of its relics, or none. */
export function RelicChoice() {
  const ui = useUi();
  const { t, game } = ui;
  const offer = useWatch(({ world }) => world.run?.relicOffer ?? []);
  const choose = (index: number | null): void => game.send({ type: 'chooseRelic', index });

  function choiceOf(id: string): Choice {
    const [{ title, text }, ...tips] = relicTips(ui, game.content, id);
    return { card: <RelicCard id={id} />, label: t('table.named', { name: title, text }), tips };
  }

  return (
    <Choices
      heading={t('relics.heading')}
      prompt={t('relics.prompt')}
      size="enlarged"
      choices={offer.map(choiceOf)}
      onChoose={choose}
      actions={[{ code: OFFER_KEYS.skip, icon: 'skip', name: t('relics.none'), onPress: () => choose(null) }]}
    />
  );
}
