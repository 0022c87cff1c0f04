import './awakening.css';
import { maxLevelOf } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { awakeningChoicesOf } from '../../systems/queries/index.ts';
import { BuildCard, buildCardTips } from '../cards/BuildCard.tsx';
import { CardButton } from '../cards/CardButton.tsx';
import { Marked } from '../cards/Marked.tsx';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Heading } from '../parts/Panel.tsx';
import { addSentence } from '../sentences.ts';
import { awakeningChanges } from './awakeningText.ts';
import { Choices } from './Choices.tsx';

function Half({ id, caption }: { id: string; caption: string }) {
  return (
    <figure>
      <img src={pictureUrl(`cards/${id}`)} alt="" />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Changes({ id }: { id: string }) {
  const ui = useUi();
  const { t, game } = ui;
  const { behaviours, gains, setbacks, duelWas } = awakeningChanges(ui, game.content, id);
  return (
    <div class="scroll">
      <h3>{t('awakening.changed')}</h3>
      <p class="awakening-gift">{behaviours.reduce(addSentence, '')}</p>
      <ul>
        {gains.map((text) => (
          <li key={text}>
            <Marked text={text} />
          </li>
        ))}
        {setbacks.map((text) => (
          <li key={text} class="setback">
            <Marked text={t('awakening.setback', { text })} />
          </li>
        ))}
      </ul>
      <p class="note beside">{duelWas}</p>
    </div>
  );
}

function AwakeningChoice({ ids, name }: { ids: string[]; name: string }) {
  const ui = useUi();
  const cards = ids.map((id) => ({ id, level: 1 }));
  return (
    <Choices
      key={name}
      heading={ui.t('awakening.heading', { name })}
      prompt={ui.t('awakening.choose')}
      size="two-faced"
      choices={cards.map((card) => ({ card: <BuildCard card={card} />, tips: buildCardTips(ui, card) }))}
      onChoose={(index) => ui.game.send({ type: 'chooseAwakening', index })}
      actions={[]}
    />
  );
}

/** The two halves fly together, and the awakened card comes out of the flash. */
export function Awakening() {
  const ui = useUi();
  const { t, game } = ui;
  const id = useWatch(({ world }) => world.run?.awakenings[0]);
  const choices = useWatch(awakeningChoicesOf);
  if (!id) return null;
  const { active, passive } = game.content.awakenings.get(id);
  const card = { id, level: 1 };
  const name = t(`card.${active}`);
  if (choices.length > 0) return <AwakeningChoice ids={choices} name={name} />;
  const heading = t('awakening.heading', { name });
  const dismiss = (): void => game.send({ type: 'dismissAwakening' });
  const halves = (
    <>
      <Half id={active} caption={t('face.levelled', { name, level: maxLevelOf(game.content, active) })} />
      <Half id={passive} caption={t(`card.${passive}`)} />
    </>
  );
  return (
    <Dialog key={id} name={heading} onBack={dismiss}>
      <div class="awakening-rays" />
      <Heading>{heading}</Heading>
      <div class="awakening two-faced">
        <div class="awakening-halves">{halves}</div>
        <CardButton tips={buildCardTips(ui, card)}>
          <BuildCard card={card} />
        </CardButton>
        <div class="awakening-changes">
          <Changes id={id} />
          <Button tone="primary" first onPress={dismiss}>
            {t('result.continue')}
          </Button>
        </div>
      </div>
      <div class="awakening-joining" aria-hidden="true">
        {halves}
      </div>
    </Dialog>
  );
}
