import { nextAct } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { MapButton } from '../map/MapButton.tsx';
import { MapScreen } from '../map/MapScreen.tsx';
import { Confirm } from '../parts/Confirm.tsx';
import { Entrance } from './BossAhead.tsx';
import { type Descent, descentOf, hasChoiceBelow } from './descent.ts';
import { leavingText, type Way } from './leaving.ts';
import { StairChoice } from './StairChoice.tsx';
import type { Halt } from './useHalt.ts';

function Leaving({ descent, way, onClose }: { descent: Descent; way: Way; onClose(): void }) {
  const ui = useUi();

  function leave(): void {
    ui.game.send({ type: 'interact' });
    onClose();
  }

  const text = leavingText(ui, descent, way);
  const below = way === 'stair' && hasChoiceBelow(descent) && nextAct(descent);
  if (below) return <StairChoice way={below} consequence={text.consequence} onClose={onClose} />;
  return <Confirm {...text} onConfirm={leave} onCancel={onClose} />;
}

/** The map, the way to open it, and the questions at the gate and the stair. */
export function DescentMenus({ halt }: { halt: Halt }) {
  const { game } = useUi();
  const isAfoot = useWatch(() => game.isAfoot && descentOf(game) !== null);
  const descent = descentOf(game);
  if (descent && halt.reason) {
    if (halt.reason === 'map') return <MapScreen descent={descent} onClose={halt.end} />;
    return <Leaving descent={descent} way={halt.reason} onClose={halt.end} />;
  }
  if (!isAfoot) return null;
  return (
    <>
      <Entrance />
      {game.content.features.minimap.enabled && <MapButton onOpen={() => halt.begin('map')} />}
    </>
  );
}
