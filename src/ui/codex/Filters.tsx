import { PLANS } from '../../content/index.ts';
import { PLAN_ICONS } from '../cards/PlanSeal.tsx';
import { useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { TextField } from '../parts/TextField.tsx';
import type { Filter } from './search.ts';

interface FiltersProps {
  filter: Filter;
  hasPlans: boolean;
  onChange(filter: Filter): void;
  onSubmit(): void;
}

/** A plan that is pressed again is let go. */
export function Filters({ filter, hasPlans, onChange, onSubmit }: FiltersProps) {
  const { t } = useUi();
  return (
    <div class="codex-filters">
      <TextField
        name={t('codex.search')}
        placeholder={t('codex.searchHint')}
        value={filter.query}
        problem={null}
        onChange={(query) => onChange({ ...filter, query })}
        onSubmit={onSubmit}
      />
      {hasPlans && (
        <fieldset class="options" aria-label={t('codex.plans')}>
          {PLANS.map((plan) => (
            <Pressable
              key={plan}
              class="box"
              aria-label={t(`plan.${plan}.name`)}
              aria-pressed={plan === filter.plan}
              onPress={() => onChange({ ...filter, plan: plan === filter.plan ? null : plan })}
            >
              <Icon name={PLAN_ICONS[plan]} />
            </Pressable>
          ))}
        </fieldset>
      )}
    </div>
  );
}
