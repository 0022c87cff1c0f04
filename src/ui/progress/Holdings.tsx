import type { Progress } from '../../app/progress/progressFile.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { heroCalling, heroName } from '../heroes/heroText.ts';
import { StatList } from '../parts/StatList.tsx';
import { progressStats, runText } from './progressText.ts';

const HEROES_SHOWN = 2;

/** What some progress holds, with its highest heroes. */
export function Holdings({ heading, progress }: { heading: string; progress: Progress }) {
  const ui = useUi();
  const { t } = ui;
  const world = progress.saves.player?.world;
  const heroes = world?.home.heroes.toSorted((a, b) => b.level - a.level) ?? [];
  const setAside = world?.home.setAside?.length ?? 0;
  return (
    <section class="box holdings" aria-label={heading}>
      <h3>{heading}</h3>
      <ul>
        {heroes.slice(0, HEROES_SHOWN).map((hero) => (
          <li key={hero.id}>
            <HeroPortrait hero={hero} />
            <span>
              <bdi class="one-line hero-name">{heroName(ui, hero)}</bdi> {heroCalling(ui, hero)}
            </span>
          </li>
        ))}
        {heroes.length === 0 && <li class="note">{t('progress.noHeroes')}</li>}
      </ul>
      <StatList stats={progressStats(ui, progress)} />
      <p class="note one-line">
        {runText(ui, world)}
        {setAside > 0 && <br />}
        {setAside > 0 && t('progress.recovery.waiting', { count: setAside })}
      </p>
    </section>
  );
}
