import { useUi } from '../context.ts';
import { OptionList } from './OptionList.tsx';
import { type HostProps, VisitFrame } from './VisitFrame.tsx';

export function Campfire({ options, onChoose }: HostProps) {
  const { t } = useUi();
  return (
    <VisitFrame
      name={t('campfire.name')}
      art="rest"
      class="tale"
      aside={<p>{t('campfire.story')}</p>}
      onNumber={onChoose}
    >
      <OptionList options={options} labelOf={(id) => t(`campfire.choice.${id}`)} onChoose={onChoose} />
    </VisitFrame>
  );
}
