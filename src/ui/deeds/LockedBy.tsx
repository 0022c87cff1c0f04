import { deedsOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { DeedLine } from './DeedLine.tsx';

/** The deed that opens it. */
export function LockedBy({ id }: { id: string }) {
  const { t, game } = useUi();
  const deed = deedsOf(game).find(({ opens }) => opens === id);
  if (!useLaterWords() || !deed) return null;
  return (
    <div class="locked-by">
      <p class="note">{t('deeds.lockedBy')}</p>
      <DeedLine deed={deed} />
    </div>
  );
}
