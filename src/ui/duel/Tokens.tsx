import { pictureOf } from '../../content/index.ts';
import './belongings.css';
import { pictureUrl } from '../../platform/art.ts';
import { counterOf, emblemsOf } from '../../systems/queries/index.ts';
import { heroBoonTips, passiveTips, relicTips } from '../cards/boonText.ts';
import { type Ui, useUi, useWatch } from '../context.ts';
import { type Tip, Tooltip } from '../parts/Tooltip.tsx';
import { firedBy, useFlash } from './useFlash.ts';

/** A boon, as it is shown. */
interface Token {
  id: string;
  picture: string;
  tips: [Tip, ...Tip[]];
}

/** With how far it has counted, if it counts. */
function countedToken({ t, game }: Ui, { id, picture, tips: [own, ...others] }: Token): Token {
  const counter = counterOf(game, id);
  const progress = counter ? [{ title: t('table.relics.progress'), text: t('table.relics.count', counter) }] : [];
  return { id, picture, tips: [own, ...progress, ...others] };
}

function emblemToken(ui: Ui, id: string): Token {
  const { content } = ui.game;
  const tips = (content.relics.has(id) ? relicTips : heroBoonTips)(ui, content, id);
  return countedToken(ui, { id, picture: pictureOf(content, id), tips });
}

/** Its picture and its counter. It flashes as it does its work. */
function TokenFace({ token: { id, picture } }: { token: Token }) {
  const counter = useWatch((game) => counterOf(game, id));
  return (
    <span ref={useFlash(firedBy(id))} class="token">
      <img src={pictureUrl(picture)} alt="" />
      {counter && counter.count > 0 && <b>{counter.count}</b>}
    </span>
  );
}

/** All that works in a duel without being played. */
function tokensOf(ui: Ui): Token[] {
  const { content, world } = ui.game;
  const { passives = [] } = world.run?.build ?? {};
  return [
    ...emblemsOf(ui.game).map((id) => emblemToken(ui, id)),
    ...passives.map((held) =>
      countedToken(ui, { id: held.id, picture: `icons/${held.id}`, tips: passiveTips(ui, content, held) }),
    ),
  ];
}

/** There may be too many for a finger's width each, so all are one button, which opens the list. */
export function TokenStrip({ onOpen }: { onOpen(): void }) {
  const ui = useUi();
  const tokens = tokensOf(ui);
  return (
    <button type="button" class="token-strip" aria-label={ui.t('table.relics.all')} onClick={onOpen}>
      {tokens.map((token) => (
        <Tooltip key={token.id} tips={token.tips} side="beside">
          <TokenFace token={token} />
        </Tooltip>
      ))}
    </button>
  );
}

export function TokenList() {
  const ui = useUi();
  const tokens = tokensOf(ui);
  return (
    <div class="token-list">
      {tokens.map((token) => {
        const [{ title, text }, ...others] = token.tips;
        return (
          <Tooltip key={token.id} tips={others}>
            <button type="button">
              <TokenFace token={token} />
              <span>
                <b>{title}</b> {text}
              </span>
            </button>
          </Tooltip>
        );
      })}
    </div>
  );
}
