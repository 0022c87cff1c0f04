import './descent.css';
import type { Ending, Run } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { nightRuleTexts, reachedText } from './descentText.ts';

/** A descent's part of the result: how far it got, and the Night that clearing it leads to. */
export function Reached({ run, ending }: { run: Run; ending: Ending }) {
  const ui = useUi();
  const { content, world } = ui.game;
  const night = run.night + 1;
  const isOpen = ending.outcome === 'cleared' && !world.home.guest && night <= world.home.nightsOpen;
  const rule = nightRuleTexts(ui, content, night).at(-1);
  return (
    <>
      <p class="note">{reachedText(ui, { content, run }, ending)}</p>
      {isOpen && <p class="night-opened">{ui.t('descent.nightOpened', { night, rule: rule?.name ?? '' })}</p>}
    </>
  );
}
