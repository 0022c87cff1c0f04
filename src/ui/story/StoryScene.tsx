import { sceneOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { Ending } from './Ending.tsx';
import { Rest } from './Rest.tsx';
import { Verdict } from './Verdict.tsx';

export function StoryScene() {
  const { game } = useUi();
  const scene = useWatch(sceneOf);
  const close = (): void => game.send({ type: 'closeScene' });
  if (!useLaterWords() || !scene) return null;
  if (scene.kind === 'verdict') return <Verdict />;
  return scene.kind === 'rest' ? (
    <Rest lord={scene.lord} onClose={close} />
  ) : (
    <Ending ending={scene.ending} onClose={close} />
  );
}
