import './calling.css';
import { pictureUrl } from '../../platform/art.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { heroBoonTips } from '../cards/boonText.ts';
import { describeCard } from '../cards/DeckCard.tsx';
import { faceLines, joined } from '../cards/duelText.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';

export function Trait({ of }: { of: string }) {
  const ui = useUi();
  const [{ title, text }] = heroBoonTips(ui, ui.game.content, of);
  return (
    <p class="class-trait">
      <Icon name={`trait_${of}`} />
      <span>
        <b>{ui.t('creation.trait', { trait: title })}</b> {text}
      </span>
    </p>
  );
}

/** Where there is no room for its text, its tip has it. */
function ClassCard({ id }: { id: string }) {
  const ui = useUi();
  const card = { id, level: 1 };
  const face = faceOf(ui.game, card);
  const title = ui.t(`card.${id}`);
  const text = ui.t('face.costing', { cost: face.cost, text: joined(faceLines(ui, face)) });
  const { label, tips } = describeCard(ui, card, face);
  return (
    <Tooltip tips={[{ title, text }, ...tips]}>
      <button type="button" class="class-card" aria-label={label}>
        <img src={pictureUrl(`cards/${id}`)} alt="" />
        <span>
          <b>{title}</b> <small>{text}</small>
        </span>
      </button>
    </Tooltip>
  );
}

export function ClassCards({ of }: { of: string }) {
  const { t, game } = useUi();
  return (
    <ul class="class-cards" aria-label={t('power.cards')}>
      {game.content.classes.get(of).hero?.cards.map((id) => (
        <li key={id}>
          <ClassCard id={id} />
        </li>
      ))}
    </ul>
  );
}
