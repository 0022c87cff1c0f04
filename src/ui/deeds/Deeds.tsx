import { type DeedProgress, deedsOf, nearestDeeds } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { useGradually } from '../parts/useGradually.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { DeedLine } from './DeedLine.tsx';

export const NEAREST = 3;
const LINES_AT_ONCE = 8;

function DeedList({ name, deeds, look }: { name: string; deeds: readonly DeedProgress[]; look?: string }) {
  return (
    <section>
      <h3>{name}</h3>
      <ul class={look} aria-label={name}>
        {deeds.map((deed) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and a pad scroll the list by moving through it
          <li key={deed.id} class="tile" tabIndex={0}>
            <DeedLine deed={deed} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The nearest three, then all. */
export function Deeds() {
  const { t, game } = useUi();
  const all = deedsOf(game);
  const listed = useGradually(all, LINES_AT_ONCE);
  const nearest = nearestDeeds(game, NEAREST);
  if (!useLaterWords()) return null;
  const count = t('deeds.count', { done: all.filter(({ isDone }) => isDone).length, all: all.length });
  return (
    <div class="scroll deeds">
      {nearest.length > 0 && <DeedList name={t('deeds.nearest')} deeds={nearest} look="nearest" />}
      <DeedList name={count} deeds={listed} />
      <p class="note">{t('deeds.notCounted')}</p>
    </div>
  );
}
