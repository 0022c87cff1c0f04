import type { PackName } from '../../content/index.ts';
import { useUi } from '../context.ts';

/** Nothing, for a run that was not modded. */
export function ModdedMark({ packs }: { packs: readonly PackName[] | undefined }) {
  const { t } = useUi();
  if (!packs) return null;
  return (
    <p class="note">{t('modded.with', { packs: packs.map(({ name, version }) => `${name} ${version}`).join(', ') })}</p>
  );
}
