import './menus.css';
import type { ComponentChildren } from 'preact';
import type { Hero, Run } from '../../entities/index.ts';
import { assistsText } from '../access/assistText.ts';
import { cardsOf, LevelPips } from '../cards/BuildCard.tsx';
import { DamageBars } from '../codex/DamageBars.tsx';
import { damageRows } from '../codex/damage.ts';
import { ThingPicture } from '../codex/Thing.tsx';
import { useUi } from '../context.ts';
import { Reached } from '../descent/Reached.tsx';
import { ModdedMark } from '../mods/ModdedMark.tsx';
import { Panel } from '../parts/Panel.tsx';
import { StatList } from '../parts/StatList.tsx';
import { endingText, lossTexts, resultStats } from './resultText.ts';

interface RunSummaryProps {
  run: Run;
  /** Whose run it was, if not the present hero's. */
  hero?: Hero;
  /** Goes above the damage, beside the rest. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** How a run went: as it ends, and later in the journal. One from an error report has no ending. */
export function RunSummary({ run, hero, aside, children }: RunSummaryProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { ending } = run;
  const heading = ending ? t(`result.outcome.${ending.outcome}`) : t('journal.unfinished');
  const losses = ending ? lossTexts(ui, game.content, run, ending) : [];
  const hasDamage = damageRows(run.damage).length > 0;
  const assists = assistsText(ui, run.assists);
  return (
    <Panel heading={heading} class={`result ${ending?.outcome ?? ''}`}>
      {ending && <p>{endingText(ui, ending)}</p>}
      {ending && run.kind === 'descent' && <Reached run={run} ending={ending} />}
      {assists && <p class="note">{assists}</p>}
      <ModdedMark packs={run.packs} />
      <StatList stats={resultStats(ui, run, ending ?? { banked: 0 })} />
      {losses.length > 0 && (
        <p class="result-cost">
          {t('result.cost')} <b>{losses.join(' · ')}</b>
        </p>
      )}
      <ul class="result-build" aria-label={t('pause.build')}>
        {cardsOf(game.content, run.build).map((card) => (
          <li key={card.id} aria-label={t('face.levelled', { name: t(`card.${card.id}`), level: card.level })}>
            <ThingPicture id={card.id} hero={hero} class="icon" />
            <LevelPips card={card} />
          </li>
        ))}
      </ul>
      {children}
      {(aside || hasDamage) && (
        <div class="result-side">
          {aside}
          {hasDamage && <DamageBars tally={run.damage} hero={hero} />}
        </div>
      )}
    </Panel>
  );
}
