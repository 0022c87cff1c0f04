import './belongings.css';
import { pictureUrl } from '../../platform/art.ts';
import { counterOf } from '../../systems/queries.ts';
import { relicTips } from '../cards/boonText.ts';
import { type Ui, useUi, useWatch } from '../context.ts';
import { type Tip, Tooltip } from '../parts/Tooltip.tsx';
import { firedBy, useFlash } from './useFlash.ts';

/** A relic or a passive, as it is shown. */
export interface Token {
  id: string;
  picture: string;
  tips: [Tip, ...Tip[]];
}

/** With how far it has counted, if it counts. */
export function countedToken({ t, game }: Ui, { id, picture, tips: [own, ...others] }: Token): Token {
  const counter = counterOf(game, id);
  const progress = counter ? [{ title: t('table.relics.progress'), text: t('table.relics.count', counter) }] : [];
  return { id, picture, tips: [own, ...progress, ...others] };
}

export function relicToken(ui: Ui, id: string): Token {
  return countedToken(ui, { id, picture: `relics/${id}`, tips: relicTips(ui, ui.game.content, id) });
}

/** Its picture and its counter. It flashes as it does its work. */
export function TokenFace({ token: { id, picture } }: { token: Token }) {
  const counter = useWatch((game) => counterOf(game, id));
  return (
    <span ref={useFlash(firedBy(id))} class="token">
      <img src={pictureUrl(picture)} alt="" />
      {counter && <b>{counter.count}</b>}
    </span>
  );
}

/** The run's relics, each explained on hover, focus or a long press. */
export function RelicRow() {
  const ui = useUi();
  const relics = useWatch(({ world }) => world.run?.build.relics ?? []);
  return (
    <section class="relic-row" aria-label={ui.t('table.relics.name')}>
      {relics.map((id) => {
        const token = relicToken(ui, id);
        const [{ title, text }] = token.tips;
        return (
          <Tooltip key={id} tips={token.tips}>
            <button type="button" aria-label={ui.t('table.named', { name: title, text })}>
              <TokenFace token={token} />
            </button>
          </Tooltip>
        );
      })}
    </section>
  );
}
