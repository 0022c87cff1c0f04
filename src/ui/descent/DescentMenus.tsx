import { useUi, useWatch } from '../context.ts';
import { MapButton } from '../map/MapButton.tsx';
import { MapScreen } from '../map/MapScreen.tsx';
import { Confirm } from '../parts/Confirm.tsx';
import { type Descent, descentOf, leftBehind, namesOf } from './descent.ts';
import type { Halt } from './useHalt.ts';

function GoingHome({ descent, onClose }: { descent: Descent; onClose(): void }) {
  const ui = useUi();
  const { t, game } = ui;
  const left = leftBehind(descent);
  const names = namesOf(ui, game.content, descent.run.act + (left === 'stair' ? 1 : 0));

  function goHome(): void {
    game.send({ type: 'interact' });
    onClose();
  }

  return (
    <Confirm
      question={t('descent.goHome.question')}
      consequence={t(`descent.goHome.${left}`, names)}
      action={t('descent.goHome.action')}
      onConfirm={goHome}
      onCancel={onClose}
    />
  );
}

/** The map, the way to open it, and the question at the gate. */
export function DescentMenus({ halt }: { halt: Halt }) {
  const { game } = useUi();
  const isAfoot = useWatch(() => game.screen === 'play' && !game.paused && descentOf(game) !== null);
  const descent = descentOf(game);
  if (descent && halt.reason === 'map') return <MapScreen descent={descent} onClose={halt.end} />;
  if (descent && halt.reason === 'goingHome') return <GoingHome descent={descent} onClose={halt.end} />;
  return isAfoot && game.content.features.minimap.enabled ? <MapButton onOpen={() => halt.begin('map')} /> : null;
}
