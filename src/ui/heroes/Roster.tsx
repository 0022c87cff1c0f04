import './roster.css';
import type { Hero } from '../../entities/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { HeroPortrait } from './HeroPortrait.tsx';
import { heroCalling, heroName } from './heroText.ts';

/** What the roster asks its menu to open over it. */
export type RosterTask = { kind: 'create' } | { kind: 'retire'; hero: Hero };

interface RosterProps {
  onTask(task: RosterTask): void;
}

function Entry({ hero, chosen, onTask }: RosterProps & { hero: Hero; chosen: boolean }) {
  const ui = useUi();
  const { t, game, audio } = ui;
  const name = heroName(ui, hero);
  function choose(): void {
    audio.playUi('press');
    game.send({ type: 'selectHero', id: hero.id });
  }
  return (
    <li>
      <button type="button" class="roster-hero" aria-pressed={chosen} data-first={chosen} onClick={choose}>
        <HeroPortrait hero={hero} />
        <span>
          <bdi>{name}</bdi> {heroCalling(ui, hero)}
        </span>
        <b>{chosen ? t('roster.chosen') : t('roster.choose')}</b>
      </button>
      <Button name={t('roster.retireNamed', { name })} onPress={() => onTask({ kind: 'retire', hero })}>
        {t('roster.retire')}
      </Button>
    </li>
  );
}

export function Roster({ onTask }: RosterProps) {
  const { t, game } = useUi();
  const { heroId, bank } = useWatch(({ world: { home } }) => ({
    heroId: home.heroId,
    bank: home.bank,
    count: home.heroes.length,
  }));
  const { heroes } = game.world.home;
  return (
    <div class="roster">
      <ul class="scroll" aria-label={t('roster.heading')}>
        {heroes.map((hero) => (
          <Entry key={hero.id} hero={hero} chosen={hero.id === heroId} onTask={onTask} />
        ))}
        {heroes.length === 0 && <li class="note">{t('roster.empty')}</li>}
      </ul>
      <div class="row">
        <p class="note">{t('roster.bank', { credits: bank })}</p>
        <Button tone="primary" onPress={() => onTask({ kind: 'create' })}>
          {t('creation.heading')}
        </Button>
      </div>
    </div>
  );
}
