import './echoFace.css';
import type { TableCard } from '../../entities/index.ts';
import { echoFaceOf } from '../../systems/queries/index.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { joined } from './duelText.ts';
import { echoGistOf } from './echoGist.ts';
import { echoLines } from './echoText.ts';
import { echoTips } from './echoTips.ts';
import { Gists } from './Gists.tsx';
import { Marked } from './Marked.tsx';

/** With `before`, the card at a lower level, it shows what changes. */
export function echoWords(ui: Ui, card: TableCard, before?: TableCard, strength = 1): string {
  const { game } = ui;
  return joined(echoLines(ui, game.content, echoFaceOf(game, card, strength), before && echoFaceOf(game, before)));
}

export function echoFaceTip(ui: Ui, card: TableCard): Tip {
  return { icon: 'echo', title: ui.t('echo.face'), text: echoWords(ui, card) };
}

/** Its echo in words, and what each of those means. */
export function echoFaceTips(ui: Ui, card: TableCard): Tip[] {
  return [echoFaceTip(ui, card), ...echoTips(ui, ui.game.content, echoFaceOf(ui.game, card))];
}

interface EchoFaceProps {
  card: TableCard;
  before?: TableCard | undefined;
  /** There is room for words in place of icons, on all but a short screen. */
  isRoomy?: boolean | undefined;
}

/** What a card does as an echo, for the strip along its foot. */
export function EchoFace({ card, before, isRoomy = false }: EchoFaceProps) {
  const ui = useUi();
  const { t, game } = ui;
  const parts = echoFaceOf(game, card);
  const text = echoWords(ui, card, before);
  return (
    <span class="echo-face" role="img" aria-label={t('echo.label', { text })} data-silent={parts.length === 0}>
      <Icon name="echo" />
      {isRoomy && (
        <span class="echo-words">
          <Marked text={text} />
        </span>
      )}
      <span class="echo-gist">
        {parts.length === 0 ? t('echo.silent') : <Gists gists={echoGistOf(ui, game.content, parts)} />}
      </span>
    </span>
  );
}
