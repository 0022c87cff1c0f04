import { counterOf } from '../../systems/queries/index.ts';
import { Thing } from '../codex/Thing.tsx';
import { useUi } from '../context.ts';
import { Readable } from '../hero/Readable.tsx';

export function Relics() {
  const { t, game } = useUi();
  const relics = game.world.run?.build.relics ?? [];
  if (relics.length === 0) return null;
  return (
    <>
      <h3>{t('table.relics.name')}</h3>
      <ul class="held-relics">
        {relics.map((id) => {
          const counter = counterOf(game, id);
          return (
            <Readable key={id}>
              <Thing id={id}>{counter && t('build.counted', counter)}</Thing>
            </Readable>
          );
        })}
      </ul>
    </>
  );
}
