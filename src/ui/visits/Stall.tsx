import { pictureOf } from '../../content/index.ts';
import './stall.css';
import { useState } from 'preact/hooks';
import { pictureUrl } from '../../platform/art.ts';
import type { OpenOption } from '../../systems/queries/index.ts';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { Marked } from '../cards/Marked.tsx';
import { boonTips, nameOf } from '../codex/things.ts';
import { type Ui, useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Price } from '../parts/Cost.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { useHeard } from '../village/useHeard.ts';
import { Keywords } from './Keywords.tsx';
import { effectsText, promisedBy, thingGiven } from './optionText.ts';
import { Shortfalls } from './Shortfalls.tsx';
import { useSelection } from './useSelection.ts';
import { type HostProps, VisitFrame } from './VisitFrame.tsx';
import { refusalText } from './yieldText.ts';

interface Ware {
  name: string;
  /** null for a card, which is shown whole. */
  picture: string | null;
  text: string;
  keywords: Tip[];
}

function wareOf(ui: Ui, { id, effects, picks }: OpenOption): Ware {
  const { t, game } = ui;
  const thing = thingGiven(effects[0]);
  if (!thing) {
    const picture = `icons/${picks ?? 'heart_4'}`;
    const text = picks ? t(`picker.${picks}.note`) : effectsText(ui, game.content, effects);
    return { name: t(`stall.service.${id}`), picture, text, keywords: [] };
  }
  const name = nameOf(ui, game.content, thing);
  const [own, ...keywords] = boonTips(ui, game.content, thing);
  if (own) return { name, picture: pictureOf(game.content, thing), text: own.text, keywords };
  return { name, picture: null, text: t('stall.card'), keywords: describeCard(ui, { id: thing, level: 1 }).tips };
}

function Details({ option, onBuy }: { option: OpenOption; onBuy(): void }) {
  const ui = useUi();
  const { name, text, keywords } = wareOf(ui, option);
  const isSold = option.refusal === 'soldOut';
  return (
    <>
      <div class="scroll ware-details">
        <h3>{name}</h3>
        <p>
          <Marked text={text} />
        </p>
        {!option.refusal && <Shortfalls effects={promisedBy(ui.game.content, option)} />}
        <Keywords tips={keywords} />
      </div>
      {option.refusal && !isSold && <p class="refusal">{refusalText(ui, ui.game.content, option)}</p>}
      <Button tone={option.refusal ? 'plain' : 'primary'} quiet={!option.picks} onPress={onBuy}>
        {isSold ? ui.t('stall.sold') : ui.t('stall.buy')} {!isSold && <Price gold={option.gold} />}
      </Button>
    </>
  );
}

/** The pedlar's answer to the last thing that was asked of him. A refusal lasts only while that thing is looked at. */
function Patter({ asked }: { asked: OpenOption | undefined }) {
  const ui = useUi();
  const { t } = ui;
  const heard = useHeard(['optionChosen', 'commandRefused']);
  const event = heard?.event.type === 'commandRefused' && !asked ? undefined : heard?.event;
  const thanks = event ? t('stall.thanks') : t('stall.greeting');
  const refused = event?.type === 'commandRefused' && asked && { ...asked, refusal: event.reason };
  return (
    <p key={heard?.count} class={`patter ${event?.type ?? ''}`} aria-live="polite">
      {refused ? refusalText(ui, ui.game.content, refused) : thanks}
    </p>
  );
}

export function Stall({ options, onChoose }: HostProps) {
  const ui = useUi();
  const { t } = ui;
  const [asked, setAsked] = useState(-1);
  function buy(index: number): void {
    setAsked(index);
    onChoose(index);
  }
  const { selected, propsFor } = useSelection<number>(null, buy);
  const looked = options[selected ?? -1];
  const wares = options.map((option, index) => ({ option, index, ...wareOf(ui, option) }));

  const shelf = (cards: boolean) =>
    wares
      .filter(({ picture }) => (picture === null) === cards)
      .map(({ option: { id, gold, refusal }, index, name, picture }) => (
        <button
          key={id}
          type="button"
          class={`${picture ? 'tile' : 'card-button'} ${refusal === 'soldOut' ? 'sold' : ''}`}
          {...propsFor(index)}
        >
          {picture ? <img src={pictureUrl(picture)} alt="" /> : <DeckCard card={{ id, level: 1 }} />}
          {picture && <span class="goods-name">{name}</span>}
          {refusal === 'soldOut' ? <span class="sold-mark">{t('stall.sold')}</span> : <Price gold={gold} />}
        </button>
      ));

  const aside = looked ? (
    <Details option={looked} onBuy={() => buy(options.indexOf(looked))} />
  ) : (
    <p>{t('stall.help')}</p>
  );
  return (
    <VisitFrame name={t('stall.name')} art="shop" class="stall" aside={aside}>
      <div class="scroll">
        <div class="shelf">{shelf(true)}</div>
        <div class="shelf goods">{shelf(false)}</div>
      </div>
      <Patter asked={(selected ?? asked) === asked ? options[asked] : undefined} />
    </VisitFrame>
  );
}
