import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Buying } from './Buying.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';
import { Vitals } from './Vitals.tsx';

export function Inn({ onLeave }: MenuProps) {
  const { t, game } = useUi();
  return (
    <ServiceMenu service="inn" onLeave={onLeave}>
      <div class="row inn-rest">
        <Vitals />
        <Button first quiet onPress={() => game.send({ type: 'rest' })}>
          {t('inn.rest')}
        </Button>
      </div>
      <Buying shelf="meals" />
    </ServiceMenu>
  );
}
