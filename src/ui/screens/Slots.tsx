import './slots.css';
import { buildSlotsOf, cardOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';

/** The actives and passives that are held, with their levels, and the slots still free. */
export function Slots() {
  const { t, game } = useUi();
  const { content, world } = game;
  if (!world.run) return null;
  const { actives, passives } = world.run.build;
  const groups = [
    ['actives', actives.map((held) => cardOf(game, held))],
    ['passives', passives],
  ] as const;
  return (
    <div class="build-slots">
      {groups.map(([kind, cards]) => {
        const all = buildSlotsOf(game)[kind];
        return (
          <div key={kind}>
            {t(`offer.slots.${kind}`, { used: cards.length, all })}
            <ul>
              {Array.from({ length: all }, (_, index) => cards[index]).map((card, index) => (
                <li key={index} aria-label={card ? t(`card.${card.id}`) : t('offer.slots.free')}>
                  {card && <Icon name={card.id} />}
                  {card && !content.awakenings.has(card.id) && <b>{card.level}</b>}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
