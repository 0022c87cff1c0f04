import { heroOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { Button } from '../parts/Button.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';
import { Vitals } from './Vitals.tsx';

export function Bed({ onLeave }: MenuProps) {
  const { t, game, startRun } = useUi();
  const { lastNight } = game.world.home;
  return (
    <ServiceMenu service="bed" onLeave={onLeave}>
      <div class="column service-centre">
        <HeroPortrait hero={heroOf(game)} />
        <Vitals />
        <p class="note">{t('inn.free')}</p>
        <div class="row">
          <Button quiet onPress={() => game.send({ type: 'rest' })}>
            {t('inn.rest')}
          </Button>
          <Button tone="primary" first onPress={() => startRun(lastNight)}>
            {t('inn.again', { night: lastNight })}
          </Button>
        </div>
      </div>
    </ServiceMenu>
  );
}
