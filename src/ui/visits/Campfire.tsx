import { useUi } from '../context.ts';
import { OptionList } from './OptionList.tsx';
import { useSecondThought } from './useSecondThought.tsx';
import { type HostProps, VisitFrame } from './VisitFrame.tsx';

export function Campfire({ options, onChoose }: HostProps) {
  const { t } = useUi();
  const { choose, question } = useSecondThought(options, onChoose);
  return (
    <VisitFrame
      name={t('campfire.name')}
      art="rest"
      class="tale"
      aside={<p>{t('campfire.story')}</p>}
      onNumber={choose}
    >
      <OptionList options={options} labelOf={(id) => t(`campfire.choice.${id}`)} onChoose={choose} />
      {question}
    </VisitFrame>
  );
}
