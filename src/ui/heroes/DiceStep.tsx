import { useState } from 'preact/hooks';
import type { Comfort } from '../../app/settings/comfort.ts';
import type { Draft } from '../../entities/index.ts';
import { heroOfDraft, heroStats, isFitName } from '../../systems/queries/index.ts';
import { usePolled, useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { StatList } from '../parts/StatList.tsx';
import { TextField } from '../parts/TextField.tsx';
import { DiceTable } from './DiceTable.tsx';
import { Preview } from './Preview.tsx';
import { DROP_AT_MS, revealAt } from './reveal.ts';

/** A throw so long ago that all of it has been shown. */
const LONG_AGO = Number.NEGATIVE_INFINITY;

const VITALS = [
  { stat: 'guard', icon: 'guard' },
  { stat: 'maxSpirit', icon: 'spirit' },
  { stat: 'maxMana', icon: 'mana' },
] as const;

function thrown({ reducedMotion }: Comfort, msAgo: number): number {
  return reducedMotion ? LONG_AGO : performance.now() - msAgo;
}

function Vitals({ draft, known }: { draft: Draft; known: boolean }) {
  const { t, game } = useUi();
  const stats = heroStats(game, heroOfDraft(game, draft));
  return (
    <StatList
      stats={VITALS.map(({ stat, icon }) => ({
        name: t(`gear.stat.${stat}`),
        icon,
        value: known ? t('common.amount', { amount: stats[stat] }) : t('creation.unknown'),
      }))}
    />
  );
}

interface DiceStepProps {
  draft: Draft;
  /** The dice were just thrown; otherwise they are the ones that already lay on the table. */
  fresh: boolean;
  name: string;
  onName(name: string): void;
  onBack(): void;
  onCreate(): void;
}

export function DiceStep({ draft, fresh, name, onName, onBack, onCreate }: DiceStepProps) {
  const { t, game, comfort } = useUi();
  const [thrownAt, setThrownAt] = useState(() => thrown(comfort, fresh ? 0 : DROP_AT_MS));
  const [tried, setTried] = useState(false);
  const reveal = usePolled(() => revealAt(draft, performance.now() - thrownAt));
  const done = reveal.beat === 'done';
  const longest = game.content.rules.hero.longestName;
  const isFit = isFitName(game, name);
  const isLong = [...name.trim()].length > longest;
  const problem = isLong ? t('creation.name.tooLong', { longest }) : t('creation.name.blank');

  function reroll(): void {
    game.send({ type: 'rollHero', class: draft.class, gender: draft.gender, race: draft.race });
    setThrownAt(thrown(comfort, 0));
  }

  function create(): void {
    setTried(true);
    if (isFit) onCreate();
  }

  return (
    <>
      <Preview lineage={draft} name={name}>
        <Vitals draft={draft} known={done} />
      </Preview>
      <div class="column creation-main">
        <TextField
          name={t('creation.name.label')}
          placeholder={t('creation.name.placeholder')}
          value={name}
          problem={!isFit && (tried || isLong) ? problem : null}
          onChange={onName}
          onSubmit={create}
        />
        <DiceTable draft={draft} reveal={reveal} />
        <div class="row">
          <Button onPress={onBack}>{t('creation.back')}</Button>
          <Button first quiet={done} onPress={done ? reroll : () => setThrownAt(LONG_AGO)}>
            {done ? t('creation.reroll') : t('creation.skip')}
          </Button>
          <Button tone="primary" quiet={isFit} onPress={create}>
            {t('creation.create')}
          </Button>
        </div>
      </div>
    </>
  );
}
