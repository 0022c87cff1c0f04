import type { Effect } from '../../content/index.ts';
import type { OpenOption } from '../../systems/queries/index.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { CarriedPrice, Price } from '../parts/Cost.tsx';
import { Icon } from '../parts/Icon.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { checkText, effectsText, optionTips } from './optionText.ts';
import { Warning } from './Shortfalls.tsx';
import { useYields } from './useYields.ts';
import type { HostProps } from './VisitFrame.tsx';
import { refusalText, warningsOf, yieldsText } from './yieldText.ts';

/** `after` is what comes first, whichever way the roll goes. */
function AsItStands({ effects, after = [] }: { effects: readonly Effect[]; after?: readonly Effect[] }) {
  const ui = useUi();
  const yields = useYields([...after, ...effects]).slice(after.length);
  return (
    <>
      <Marked text={yieldsText(ui, yields)} /> <Warning text={warningsOf(ui, yields)} />
    </>
  );
}

/** One that can be made shows what it would come to now; one that cannot, what is written and why not. */
function Terms({ option }: { option: OpenOption }) {
  const ui = useUi();
  const { content } = ui.game;
  const { effects, roll, refusal } = option;
  const told = (these: readonly Effect[], after?: readonly Effect[]) =>
    refusal ? <Marked text={effectsText(ui, content, these)} /> : <AsItStands effects={these} after={after} />;
  return (
    <>
      {option.isRemembered && <span class="remembered">{ui.t('visit.remembered')}</span>}
      {effects.length > 0 && <span>{told(effects)}</span>}
      {roll && (
        <>
          <span>{checkText(ui, option)}</span>
          {(['pass', 'fail'] as const).map((way) => (
            <span key={way} class={`branch ${way}`}>
              <em>{ui.t(`visit.roll.${way}`)}</em> {told(roll[way], effects)}
            </span>
          ))}
        </>
      )}
      {refusal && <span class="refusal">{refusalText(ui, content, option)}</span>}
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
              {option.credits > 0 && <CarriedPrice credits={option.credits} />}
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
