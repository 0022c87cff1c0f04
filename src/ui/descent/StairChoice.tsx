import { useState } from 'preact/hooks';
import { pictureUrl } from '../../platform/art.ts';
import type { WayDown } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { BossAsks } from './BossAhead.tsx';
import { Regions } from './Regions.tsx';

interface StairChoiceProps {
  way: WayDown;
  /** What going down leaves behind. */
  consequence: string;
  onClose(): void;
}

export function StairChoice({ way, consequence, onClose }: StairChoiceProps) {
  const { t, game } = useUi();
  const [region, setRegion] = useState(way.region);

  function goDown(): void {
    game.send({ type: 'takeStair', region });
    onClose();
  }

  return (
    <PanelDialog name={t('route.question')} description={consequence} onBack={onClose} class="stair-choice">
      <Regions regions={way.regions} chosen={region} first onChoose={setRegion} />
      <div class="stair-terms">
        <img src={pictureUrl(`portraits/${way.boss}`)} alt="" />
        <p>
          <b>{t('route.bossBelow', { boss: t(`monster.${way.boss}`) })}</b> <BossAsks boss={way.boss} /> {consequence}
        </p>
      </div>
      <div class="row">
        <Button onPress={onClose}>{t('common.cancel')}</Button>
        <Button tone="primary" onPress={goDown}>
          {t('descent.goDown.action')}
        </Button>
      </div>
    </PanelDialog>
  );
}
