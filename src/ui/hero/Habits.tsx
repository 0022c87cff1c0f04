import type { Habit, Hero } from '../../entities/index.ts';
import { hasGearFor } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { gearNeededText, HABITS, habitText } from './habitText.ts';
import { type BagState, isSameSpot } from './useBag.ts';

function HabitIcon({ habit }: { habit: Habit }) {
  return <Icon name={habit === 'auto_eat' ? 'hungry' : habit} />;
}

export function Habits({ bag }: { bag: BagState }) {
  const { t, game } = useUi();
  function toggle(habit: Habit): void {
    bag.select({ habit });
    game.send({ type: 'setHabit', habit, on: !bag.hero.habits[habit] });
  }
  return (
    <div class="habits">
      {HABITS.map((habit) => (
        <Pressable
          key={habit}
          role="switch"
          class={habit === 'auto_eat' || hasGearFor(game, habit) ? 'habit' : 'habit unarmed'}
          aria-checked={bag.hero.habits[habit]}
          aria-current={isSameSpot(bag.spot, { habit })}
          name={t(`habit.${habit}.name`)}
          onFocus={() => bag.select({ habit })}
          onPress={() => toggle(habit)}
        >
          <HabitIcon habit={habit} />
          <span class="habit-name">{t(`habit.${habit}.name`)}</span>
          <span class="switch" />
        </Pressable>
      ))}
    </div>
  );
}

export function HabitDetails({ hero, habit }: { hero: Hero; habit: Habit }) {
  const ui = useUi();
  const { t, game } = ui;
  const name = t(`habit.${habit}.name`);
  const armed = habit !== 'auto_eat' && hasGearFor(game, habit);
  return (
    <section class="item-details" aria-label={name}>
      <header>
        <span class="item-icon">
          <HabitIcon habit={habit} />
        </span>
        <div>
          <h3>{name}</h3>
          <p>{hero.habits[habit] ? t('habit.on') : t('habit.off')}</p>
        </div>
      </header>
      <p>{habitText(ui, game.content, habit)}</p>
      {habit !== 'auto_eat' && (
        <p class={armed ? 'met' : 'item-bar'}>
          {t(`habit.${armed ? 'armed' : 'unarmed'}`, { gear: gearNeededText(ui, game.content, habit) })}
        </p>
      )}
    </section>
  );
}
