import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { maxLevelOf } from '../../content/index.ts';
import { BuildCard } from '../cards/BuildCard.tsx';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';
import { Keywords } from '../visits/Keywords.tsx';
import { Upgrade } from '../visits/Upgrade.tsx';
import { Duelist } from './Duelist.tsx';
import type { Page } from './pages.ts';
import { ThingPicture } from './Thing.tsx';
import { boonTips } from './things.ts';

interface DetailsProps {
  id: string;
}

function AtEachLevel({ id }: DetailsProps) {
  const { t, game } = useUi();
  const [level, setLevel] = useState(1);
  const levels = Array.from({ length: maxLevelOf(game.content, id) }, (_, index) => index + 1);
  return (
    <div class="codex-card two-faced">
      <BuildCard card={{ id, level }} offered={level > 1} />
      <Choice name={t('codex.level')} options={levels} chosen={level} onChoose={(each) => setLevel(each)}>
        {(each) => t('face.levelShort', { level: each })}
      </Choice>
    </div>
  );
}

function Awakened({ id }: DetailsProps) {
  return (
    <div class="codex-card two-faced">
      <BuildCard card={{ id, level: 1 }} />
    </div>
  );
}

function Technique({ id }: DetailsProps) {
  const ui = useUi();
  const card = { id, level: 1 };
  return (
    <>
      {ui.game.content.cards.get(id).upgrade ? <Upgrade card={card} /> : <DeckCard card={card} isRoomy />}
      <Keywords tips={describeCard(ui, card).tips} />
    </>
  );
}

function Boon({ id }: DetailsProps) {
  const ui = useUi();
  const [own, ...keywords] = boonTips(ui, ui.game.content, id);
  return (
    <div class="codex-boon">
      <ThingPicture id={id} />
      <h3>{own?.title}</h3>
      <p>
        <Marked text={own?.text ?? ''} />
      </p>
      <Keywords tips={keywords} />
    </div>
  );
}

export const DETAILS: Record<Page, ComponentType<DetailsProps>> = {
  cards: AtEachLevel,
  pairs: Awakened,
  techniques: Technique,
  relics: Boon,
  potions: Boon,
  monsters: Duelist,
};
