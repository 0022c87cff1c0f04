import type { Effect } from '../../content/index.ts';
import type { OpenOption } from '../../systems/queries/index.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { checkText, effectsText, optionTips } from './optionText.ts';
import { Price } from './Price.tsx';
import type { HostProps } from './VisitFrame.tsx';

function Branch({ way, effects }: { way: 'pass' | 'fail'; effects: readonly Effect[] }) {
  const ui = useUi();
  return (
    <span class={`branch ${way}`}>
      <em>{ui.t(`visit.roll.${way}`)}</em> <Marked text={effectsText(ui, ui.game.content, effects)} />
    </span>
  );
}

function Terms({ option }: { option: OpenOption }) {
  const ui = useUi();
  const { effects, roll, refusal } = option;
  return (
    <>
      <span>
        <Marked text={effectsText(ui, ui.game.content, effects)} />
      </span>
      {roll && (
        <>
          <span>{checkText(ui, option)}</span>
          <Branch way="pass" effects={roll.pass} />
          <Branch way="fail" effects={roll.fail} />
        </>
      )}
      {refusal && <span class="refusal">{ui.t(`refusal.${refusal}`)}</span>}
    </>
  );
}

/** Each choice with all that it does, and why it cannot be made if it cannot. */
export function OptionList({ options, labelOf, onChoose }: HostProps & { labelOf(id: string): string }) {
  const ui = useUi();
  return (
    <div class="scroll option-list">
      {options.map((option, index) => (
        <Tooltip key={option.id} side="beside" tips={optionTips(ui, ui.game.content, option)}>
          <button type="button" class="tile" aria-disabled={option.refusal !== null} onClick={() => onChoose(index)}>
            <span class="option-head">
              <strong>{labelOf(option.id)}</strong>
              {option.gold > 0 && <Price gold={option.gold} />}
              {option.odds && (
                <span class="chance">
                  <Icon name="d20" /> {ui.t('visit.roll.chance', option.odds)}
                </span>
              )}
              <KeyCap keys={`Digit${index + 1}`} />
            </span>
            <Terms option={option} />
          </button>
        </Tooltip>
      ))}
    </div>
  );
}
