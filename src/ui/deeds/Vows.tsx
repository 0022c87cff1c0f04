import './vows.css';
import { vowPercent } from '../../systems/queries/index.ts';
import { vowTips } from '../cards/boonText.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Button, Pressable } from '../parts/Button.tsx';
import { DialogButton, PanelDialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';

interface VowsProps {
  taken: readonly string[];
  onChange(taken: string[]): void;
}

function useSummary(taken: readonly string[]): string {
  const { t, game } = useUi();
  const percent = vowPercent(game.content, taken);
  return taken.length === 0 ? t('vows.none') : t('vows.taken', { count: taken.length, percent });
}

function VowsDialog({ taken, onChange, onClose }: VowsProps & { onClose(): void }) {
  const ui = useUi();
  const { t, game } = ui;
  const summary = useSummary(taken);
  return (
    <PanelDialog name={t('vows.name')} onBack={onClose} class="wide vows" above>
      <div class="scroll">
        {game.content.vows.entries().map(([id, { payPercent }], index) => {
          const [{ title, text }] = vowTips(ui, game.content, id);
          const isTaken = taken.includes(id);
          return (
            <Pressable
              key={id}
              class="tile vow"
              first={index === 0}
              aria-pressed={isTaken}
              onPress={() => onChange(isTaken ? taken.filter((each) => each !== id) : [...taken, id])}
            >
              <Icon name={`vow_${id}`} />
              <strong>{title}</strong> <b class="vow-pay">{t('vows.pay', { percent: payPercent })}</b>{' '}
              <span>
                <Marked text={text} />
              </span>
            </Pressable>
          );
        })}
      </div>
      <div class="row">
        <p role="status">{summary}</p>
        <Button onPress={onClose}>{t('common.close')}</Button>
      </div>
    </PanelDialog>
  );
}

/** The gate's button, which says what is taken. */
export function Vows(props: VowsProps) {
  const { t } = useUi();
  const summary = useSummary(props.taken);
  return (
    <DialogButton opens={(close) => <VowsDialog {...props} onClose={close} />}>
      {props.taken.length === 0 ? t('vows.name') : summary}
    </DialogButton>
  );
}
